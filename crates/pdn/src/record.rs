//! A game with everything that a file says about it.

use dama_rules::{Action, Color, Game, Position, Rules};

use crate::score::Points;
use crate::{Score, Tags};

/// A game as a file holds it. It prints as PDN 3.0.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    /// Those that state the rules and the position are written from the fields below.
    pub tags: Tags,
    pub rules: Rules,
    pub start: Position,
    /// The number of the first move.
    pub first_number: u32,
    pub line: Line,
}

/// The main line or a variation.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Line {
    /// The notes before the first step.
    pub intro: Vec<Note>,
    pub steps: Vec<Step>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    pub play: Play,
    /// `!`, `?!`, `(?)` and the like, or empty.
    pub mark: String,
    pub notes: Vec<Note>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Play {
    Action(Action),
    /// A new position in the middle of a line.
    Setup(Position),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Note {
    /// Any text is safe.
    Comment(String),
    /// A numeric annotation glyph, such as `$7`.
    Glyph(u16),
    /// A line played instead of the step that holds the note.
    Variation(Line),
}

impl Record {
    /// The main line played out, from its last set-up position. Draw rules are off, because
    /// recorded games run past them.
    pub fn game(&self) -> Game {
        let mut table = crate::table::Table::new(self.rules, self.start);
        for step in &self.line.steps {
            if table.play(step.play).is_err() {
                break;
            }
        }
        table.into_game()
    }

    /// `None` if the game is unfinished or its result is in no standard form.
    pub fn score(&self) -> Option<Score> {
        Some(Points::parse(self.tags.known(&["Result", "Risultato"])?)?.score(self.rules))
    }

    pub fn set_score(&mut self, score: Option<Score>) {
        let spelling =
            score.map(|score| Points::of(score, self.rules).spelling(self.rules.variant));
        self.tags.set("Result", spelling.unwrap_or("*"));
    }

    /// A player's name, under any of the tags that programs use for it.
    pub fn player(&self, color: Color) -> Option<&str> {
        let seat = if color == self.rules.first {
            "P1"
        } else {
            "P2"
        };
        self.tags.known(&match color {
            Color::White => ["White", "Bianco", seat],
            Color::Black => ["Black", "Nero", seat],
        })
    }
}

impl From<&Game> for Record {
    fn from(game: &Game) -> Self {
        let mut record = Self {
            tags: Tags::default(),
            rules: game.rules(),
            start: game.start(),
            first_number: 1,
            line: game.history().iter().copied().collect(),
        };
        record.set_score(
            game.outcome()
                .map(|outcome| outcome.winner.map_or(Score::Draw, Score::Win)),
        );
        record
    }
}

impl From<Play> for Step {
    fn from(play: Play) -> Self {
        Self {
            play,
            mark: String::new(),
            notes: Vec::new(),
        }
    }
}

impl FromIterator<Action> for Line {
    fn from_iter<I: IntoIterator<Item = Action>>(actions: I) -> Self {
        let steps = actions
            .into_iter()
            .map(|action| Play::Action(action).into())
            .collect();
        Self {
            intro: Vec::new(),
            steps,
        }
    }
}
