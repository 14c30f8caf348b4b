//! A game: the history that draws, undo and huffing need.

mod diagnosis;
mod outcome;
mod reading;
mod refusal;

pub use outcome::{Ending, Outcome};
pub use refusal::{Reason, Refusal};

use crate::{
    Capture, Countdown, DrawClock, Move, MoveList, Position, Rules, Square, Squares,
    movegen::Wanted,
};

/// Something that a player does. All but `Move` arise only under huffing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Action {
    Move(Move),
    /// A capture that stops although it could go on.
    StopShort(Move),
    /// Removes a piece that should have captured. The same player then moves.
    Huff(Square),
    /// Takes the opponent's move back; they must now capture.
    Compel,
}

impl Action {
    /// The move, whole or stopped short, that this action makes on the board.
    pub fn as_move(self) -> Option<Move> {
        match self {
            Action::Move(played) | Action::StopShort(played) => Some(played),
            Action::Huff(_) | Action::Compel => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct State {
    position: Position,
    clock: DrawClock,
    /// The state one move earlier, skipping moves that a compel took back.
    previous: Option<usize>,
    huffable: Squares,
    compelled: bool,
}

impl State {
    fn fresh(rules: Rules, position: Position) -> State {
        let clock = DrawClock::start(rules.variant, &position);
        State {
            position,
            clock,
            previous: None,
            huffable: Squares::EMPTY,
            compelled: false,
        }
    }
}

/// A start position and the actions played from it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    rules: Rules,
    start: State,
    /// The state after each action.
    states: Vec<State>,
    history: Vec<Action>,
    ignores_draws: bool,
}

impl Game {
    pub fn new(rules: Rules) -> Game {
        Game::from_position(rules, rules.start())
    }

    pub fn from_position(rules: Rules, position: Position) -> Game {
        let start = State::fresh(rules, position);
        Game {
            rules,
            start,
            states: Vec::new(),
            history: Vec::new(),
            ignores_draws: false,
        }
    }

    /// Lets play run past every draw rule, as recorded games do where a draw must be claimed.
    pub fn ignore_draws(&mut self, ignore: bool) {
        self.ignores_draws = ignore;
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    pub fn start(&self) -> Position {
        self.start.position
    }

    pub fn position(&self) -> Position {
        self.now().position
    }

    /// Every action played so far.
    pub fn history(&self) -> &[Action] {
        &self.history
    }

    /// The position after the first `actions` actions.
    pub fn position_after(&self, actions: usize) -> Option<Position> {
        (actions <= self.states.len()).then(|| self.state(actions).position)
    }

    pub fn clock(&self) -> DrawClock {
        self.now().clock
    }

    /// The draw count that will run out first.
    pub fn countdown(&self) -> Countdown {
        self.clock().countdown(self.rules.variant)
    }

    /// The earlier positions that could still come back, the latest first.
    pub fn repeatable_positions(&self) -> impl Iterator<Item = Position> + '_ {
        let before = |state: &State| state.previous.map(|index| self.state(index));
        std::iter::successors(before(self.now()), move |&state| before(state))
            .take(self.clock().quiet_plies().into())
            .map(|state| state.position)
    }

    /// The opponent's pieces of which one may be huffed now. While there is one, so may a compel.
    pub fn huffable(&self) -> Squares {
        self.now().huffable
    }

    /// Whether the side to move has been compelled to capture.
    pub fn is_compelled(&self) -> bool {
        self.now().compelled
    }

    /// Everything that the side to move may do; nothing once the game is over.
    pub fn actions(&self) -> Vec<Action> {
        if self.outcome().is_some() {
            return Vec::new();
        }
        let mut actions: Vec<Action> = self.huffable().map(Action::Huff).collect();
        if !actions.is_empty() {
            actions.push(Action::Compel);
        }
        if !self.may_offend() {
            actions.extend(
                self.rules
                    .legal_moves(&self.position())
                    .into_iter()
                    .map(Action::Move),
            );
            return actions;
        }
        let mut complete = self.moves(Wanted::Complete);
        actions.extend(complete.iter().copied().map(Action::Move));
        crate::sorting::sort_by(&mut complete, Ord::cmp);
        let partial = self.moves(Wanted::Partial).into_iter();
        actions.extend(
            partial
                .filter(|short| complete.binary_search(short).is_err())
                .map(Action::StopShort),
        );
        actions
    }

    /// Plays one of [`actions`](Self::actions). Anything else is refused and changes nothing.
    pub fn play(&mut self, action: Action) -> Result<(), Refusal> {
        if !self.allows(action) {
            return Err(self.explain_action(action));
        }
        let now = self.now();
        let next = match action {
            Action::Move(played) | Action::StopShort(played) => {
                let position = now.position.after(played);
                State {
                    position,
                    clock: now.clock.after(self.rules.variant, played, &position),
                    previous: Some(self.states.len()),
                    huffable: self.offenders(played),
                    compelled: false,
                }
            }
            Action::Huff(square) => State::fresh(self.rules, now.position.without(square)),
            Action::Compel => {
                let before = now.previous.map_or(now, |index| self.state(index));
                State {
                    huffable: Squares::EMPTY,
                    compelled: true,
                    ..*before
                }
            }
        };
        self.states.push(next);
        self.history.push(action);
        Ok(())
    }

    /// Takes back the last action, even one that ended the game.
    pub fn undo(&mut self) -> Option<Action> {
        self.states.pop();
        self.history.pop()
    }

    fn allows(&self, action: Action) -> bool {
        match action {
            Action::Move(played) if self.rules.capture != Capture::Huffing => {
                self.outcome().is_none()
                    && self.rules.legal_moves(&self.position()).contains(&played)
            }
            _ => self.actions().contains(&action),
        }
    }

    fn may_offend(&self) -> bool {
        self.rules.capture == Capture::Huffing && !self.is_compelled()
    }

    /// The pieces that should have captured instead of this move, where they stand after it.
    fn offenders(&self, played: Move) -> Squares {
        if !self.may_offend() {
            return Squares::EMPTY;
        }
        let due = self.moves(Wanted::Compulsory);
        if due.contains(&played) {
            return Squares::EMPTY;
        }
        due.iter()
            .map(|capture| {
                if capture.from == played.from {
                    played.to
                } else {
                    capture.from
                }
            })
            .collect()
    }

    fn moves(&self, wanted: Wanted) -> MoveList {
        let mut moves = MoveList::new();
        self.rules.fill(&self.position(), wanted, &mut moves);
        moves
    }

    fn now(&self) -> &State {
        self.states.last().unwrap_or(&self.start)
    }

    fn state(&self, actions: usize) -> &State {
        actions
            .checked_sub(1)
            .map_or(&self.start, |index| &self.states[index])
    }
}
