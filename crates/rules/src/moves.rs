//! A move, and a list of them.

use smallvec::SmallVec;

use crate::{Square, Squares};

/// A whole move. Capture routes that agree on all of this are one move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
// In this order the squares are read back a byte at a time, as they were written. A wider read
// has to wait for the writes to reach the cache.
#[repr(C)]
pub struct Move {
    pub captured: Squares,
    pub crowns: bool,
    pub from: Square,
    pub to: Square,
}

impl Move {
    #[inline]
    pub const fn is_capture(self) -> bool {
        !self.captured.is_empty()
    }
}

/// Lives on the stack for the lists of real play, and grows for set-up boards crowded with kings.
pub type MoveList = SmallVec<[Move; 64]>;
