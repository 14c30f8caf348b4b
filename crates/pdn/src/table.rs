//! A board that goes forward and back through lines, across set-up positions.

use dama_rules::{Game, Position, Refusal, Rules};

use crate::Play;

pub(crate) struct Table {
    game: Game,
    /// The games that a set-up position cut short.
    earlier: Vec<Game>,
    depth: usize,
}

impl Table {
    pub(crate) fn new(rules: Rules, start: Position) -> Self {
        Self {
            game: without_draws(rules, start),
            earlier: Vec::new(),
            depth: 0,
        }
    }

    pub(crate) fn game(&self) -> &Game {
        &self.game
    }

    pub(crate) fn into_game(self) -> Game {
        self.game
    }

    /// How many plays lead here.
    pub(crate) fn depth(&self) -> usize {
        self.depth
    }

    pub(crate) fn play(&mut self, play: Play) -> Result<(), Refusal> {
        match play {
            Play::Action(action) => self.game.play(action)?,
            Play::Setup(position) => {
                let next = without_draws(self.game.rules(), position);
                self.earlier.push(std::mem::replace(&mut self.game, next));
            }
        }
        self.depth += 1;
        Ok(())
    }

    pub(crate) fn rewind(&mut self, depth: usize) {
        while self.depth > depth {
            self.depth -= 1;
            if self.game.undo().is_none()
                && let Some(earlier) = self.earlier.pop()
            {
                self.game = earlier;
            }
        }
    }
}

fn without_draws(rules: Rules, start: Position) -> Game {
    let mut game = Game::from_position(rules, start);
    game.ignore_draws(true);
    game
}
