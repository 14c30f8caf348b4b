//! A move, and a list of them.

use smallvec::SmallVec;

use crate::{Square, Squares};

/// A whole move. Capture routes that agree on all of this are one move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Move {
    pub from: Square,
    pub to: Square,
    pub captured: Squares,
    pub crowns: bool,
}

impl Move {
    #[inline]
    pub const fn is_capture(self) -> bool {
        !self.captured.is_empty()
    }
}

/// Lives on the stack for the lists of real play, and grows for set-up boards crowded with kings.
pub type MoveList = SmallVec<[Move; 64]>;
