//! One game in a room: its board, its clocks and its end.

use dama_protocol::{BySeat, Clock, Outcome, Reason, Refusal, Seat, Terms};
use dama_rules::{Color, Game};

pub(super) struct Round {
    game: Game,
    pub(super) host_side: Color,
    /// Each action as its player entered it, and who that was.
    actions: Vec<(Seat, Box<str>)>,
    pub(super) outcome: Option<Outcome>,
    time: Option<Time>,
}

/// In milliseconds of uptime.
struct Time {
    increment: u32,
    left: BySeat<u32>,
    /// When `left` was reckoned. Clocks stand until both have moved: the host may still be away,
    /// sending the link.
    since: Option<i64>,
}

impl Round {
    pub(super) fn new(terms: &Terms, host_side: Color) -> Round {
        Round {
            game: Game::new(terms.rules()),
            host_side,
            actions: Vec::new(),
            outcome: None,
            time: terms.time.map(|control| Time {
                increment: control.increment,
                left: BySeat::from_fn(|_| control.initial),
                since: None,
            }),
        }
    }

    pub(super) fn side_of(&self, seat: Seat) -> Color {
        match seat {
            Seat::Host => self.host_side,
            Seat::Guest => !self.host_side,
        }
    }

    pub(super) fn turn(&self) -> Seat {
        if self.game.position().turn() == self.host_side {
            Seat::Host
        } else {
            Seat::Guest
        }
    }

    pub(super) fn length(&self) -> usize {
        self.actions.len()
    }

    pub(super) fn actions_from(&self, index: usize) -> Vec<String> {
        let actions = self.actions.iter().skip(index);
        actions.map(|(_, text)| text.to_string()).collect()
    }

    pub(super) fn has_moved(&self, seat: Seat) -> bool {
        self.actions.iter().any(|&(by, _)| by == seat)
    }

    /// The whole route of the one legal action that `text` names.
    pub(super) fn spell(&self, text: &str) -> Result<String, Refusal> {
        let action = self.game.read(text);
        let action = action.map_err(|why| Reason::Illegal.because(why))?;
        let variant = self.game.rules().variant;
        let routes = self.game.routes(action);
        let mut routes = routes.iter().map(|route| route.text(variant));
        let chosen = routes.find(|route| route == text);
        Ok(chosen.unwrap_or_else(|| self.game.write(action)))
    }

    pub(super) fn play(&mut self, text: &str, at: i64) -> Result<(), dama_rules::Refusal> {
        let mover = self.turn();
        self.charge(at);
        self.game.play_text(text)?;
        self.actions.push((mover, text.into()));
        let (turn_passed, begun) = (self.turn() != mover, self.has_moved(!mover));
        if let Some(time) = &mut self.time {
            if turn_passed && time.since.is_some() {
                time.left[mover] = time.left[mover].saturating_add(time.increment);
            }
            time.since = time.since.or(begun.then_some(at));
        }
        if let Some(outcome) = self.game.outcome() {
            self.end(outcome.winner, outcome.ending.code(), at);
        }
        Ok(())
    }

    /// Goes back to the start of this player's last turn.
    pub(super) fn take_back(&mut self, seat: Seat, at: i64) {
        self.charge(at);
        for player in [!seat, seat] {
            while self.actions.pop_if(|(by, _)| *by == player).is_some() {
                self.game.undo();
            }
        }
    }

    pub(super) fn end(&mut self, winner: Option<Color>, reason: &str, at: i64) {
        self.charge(at);
        if let Some(time) = &mut self.time {
            time.since = None;
        }
        self.outcome = Some(Outcome {
            winner: winner.map(Into::into),
            reason: reason.to_owned(),
        });
    }

    pub(super) fn points(&self, seat: Seat) -> f32 {
        match self.outcome.as_ref().and_then(|outcome| outcome.winner) {
            Some(winner) if winner == self.side_of(seat).into() => 1.0,
            Some(_) => 0.0,
            None => 0.5,
        }
    }

    pub(super) fn clock(&self, now: i64) -> Option<Clock> {
        let time = self.time.as_ref()?;
        let used = time.since.map_or(0, |since| now - since);
        let used = used.clamp(0, u32::MAX.into()) as u32;
        let mut left = time.left;
        left[self.turn()] = left[self.turn()].saturating_sub(used);
        let running = time.since.map(|_| self.turn());
        Some(Clock { left, running })
    }

    /// Takes the time that the side to move has used.
    fn charge(&mut self, at: i64) {
        if let (Some(clock), Some(time)) = (self.clock(at), &mut self.time) {
            time.left = clock.left;
            time.since = time.since.map(|_| at);
        }
    }
}
