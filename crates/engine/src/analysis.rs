//! What a search found.

use dama_rules::Action;

use crate::Score;

/// One move with its score and the play expected after it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    pub score: Score,
    /// The move itself, then the replies. It is never empty.
    pub actions: Vec<Action>,
}

impl Line {
    pub fn action(&self) -> Action {
        self.actions[0]
    }
}

/// The result of a search, or of one of its iterations.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Analysis {
    /// The best first. It is never empty.
    pub lines: Vec<Line>,
    /// The last depth searched in full.
    pub depth: u8,
    pub nodes: u64,
}

impl Analysis {
    pub fn best(&self) -> &Line {
        &self.lines[0]
    }
}
