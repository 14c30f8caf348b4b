//! From text or squares to an action, and back.

use super::{Action, Game, Reason, Refusal};
use crate::{
    Capture, Move, Position, Route, Square, Variant,
    notation::{COMPEL, HUFF, MoveText, excerpt},
};

impl Game {
    /// The action that a text names: a whole route, or its ends where only one action has them.
    pub fn read(&self, text: &str) -> Result<Action, Refusal> {
        let allowed = |action| {
            if self.allows(action) {
                Ok(action)
            } else {
                Err(self.explain_action(action))
            }
        };
        match MoveText::parse(self.rules.variant, text) {
            MoveText::Squares {
                squares,
                marked_as_capture,
            } => self.read_squares(&squares, marked_as_capture),
            MoveText::Compel => allowed(Action::Compel),
            MoveText::Huff(Some(square)) => allowed(Action::Huff(square)),
            MoveText::Huff(None) => match self.huffable().collect::<Vec<_>>()[..] {
                [only] => allowed(Action::Huff(only)),
                _ => Err(self.explain_huff()),
            },
            MoveText::NoSuchSquare(name) => Err(self.refuse(Reason::NoSuchSquare).quoting(name)),
            MoveText::Unreadable => Err(self.refuse(Reason::Unreadable).quoting(excerpt(text))),
        }
    }

    /// Reads a text and plays it.
    pub fn play_text(&mut self, text: &str) -> Result<Action, Refusal> {
        let action = self.read(text)?;
        self.play(action).map(|()| action)
    }

    /// The one action that these squares name. `marked_as_capture` matters only where a plain move
    /// and a capture share both ends, which the house rules allow.
    pub fn read_squares(
        &self,
        squares: &[Square],
        marked_as_capture: bool,
    ) -> Result<Action, Refusal> {
        if let Some(played) = self.only_move_between(squares) {
            return Ok(Action::Move(played));
        }
        let mut actions = self.actions();
        if marked_as_capture {
            let fits = |played: Move| played.is_capture() && self.fits(played, squares);
            if actions
                .iter()
                .any(|action| action.as_move().is_some_and(fits))
            {
                actions.retain(|action| action.as_move().is_some_and(Move::is_capture));
            }
        }
        match self.select(actions, squares)[..] {
            [] => Err(self.explain(squares)),
            [only] => Ok(only),
            ref several => Err(self
                .refuse(Reason::Ambiguous)
                .offering(self, several.iter().filter_map(|a| a.as_move()))),
        }
    }

    /// Every action that these squares could mean: the one whose whole route they are, or else all
    /// that share their ends and stop on the squares between.
    pub fn readings(&self, squares: &[Square]) -> Vec<Action> {
        self.select(self.actions(), squares)
    }

    /// The ways to play an action, up to 64. A huff and a compel have none.
    pub fn routes(&self, action: Action) -> Vec<Route> {
        action.as_move().map_or_else(Vec::new, |played| {
            played.routes(self.rules.variant, &self.position())
        })
    }

    /// The text of an action that may be played now. A capture gives its whole route.
    pub fn write(&self, action: Action) -> String {
        write(self.rules.variant, &self.position(), action)
    }

    /// The text of every action played so far.
    pub fn written_history(&self) -> Vec<String> {
        let written =
            |(index, &action)| write(self.rules.variant, &self.state(index).position, action);
        self.history.iter().enumerate().map(written).collect()
    }

    pub(super) fn select(&self, mut actions: Vec<Action>, squares: &[Square]) -> Vec<Action> {
        actions.retain(|action| {
            action
                .as_move()
                .is_some_and(|played| self.fits(played, squares))
        });
        let hops = |played: Move| played.captured.len().max(1);
        let whole = actions
            .iter()
            .find(|action| action.as_move().map(hops) == Some(squares.len() - 1));
        whole.map(|&action| vec![action]).unwrap_or(actions)
    }

    /// Settles nearly every move of a game file, without listing the actions.
    fn only_move_between(&self, squares: &[Square]) -> Option<Move> {
        let ends: [Square; 2] = squares.try_into().ok()?;
        if self.rules.capture == Capture::Huffing || self.outcome().is_some() {
            return None;
        }
        let moves = self.rules.legal_moves(&self.position());
        let mut fitting = moves.iter().filter(|it| [it.from, it.to] == ends);
        fitting.next().filter(|_| fitting.next().is_none()).copied()
    }

    fn fits(&self, played: Move, squares: &[Square]) -> bool {
        let [from, stops @ .., to] = squares else {
            return false;
        };
        (played.from, played.to) == (*from, *to)
            && Route::passes(self.rules.variant, &self.position(), played, stops)
    }
}

impl Move {
    /// The ways to play this move, up to 64, in the position for which it was generated.
    pub fn routes(self, variant: Variant, position: &Position) -> Vec<Route> {
        Route::all(variant, position, self)
    }

    /// The whole route, as in `22x15x8`, in the position for which the move was generated.
    pub fn text(self, variant: Variant, position: &Position) -> String {
        let ends = || Route {
            squares: vec![self.from, self.to],
            captured: self.captured.collect(),
        };
        self.routes(variant, position)
            .into_iter()
            .next()
            .unwrap_or_else(ends)
            .text(variant)
    }
}

fn write(variant: Variant, position: &Position, action: Action) -> String {
    match action {
        Action::Move(played) | Action::StopShort(played) => played.text(variant, position),
        Action::Huff(square) => format!("{HUFF}:{}", variant.square_name(square)),
        Action::Compel => COMPEL.to_owned(),
    }
}
