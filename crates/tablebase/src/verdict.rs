//! What a position is worth under perfect play.

use std::cmp::Ordering;

/// The result for the side to move, ignoring the draw counts. A greater verdict is a better one.
///
/// The number is the plies until the loser has no move, if the winner hurries and the loser
/// resists: odd for a win and even for a loss.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Verdict {
    Loss(u16),
    Draw,
    Win(u16),
}

impl Verdict {
    /// The distance to the end; a draw has none.
    #[inline]
    pub const fn plies(self) -> Option<u16> {
        match self {
            Verdict::Loss(plies) | Verdict::Win(plies) => Some(plies),
            Verdict::Draw => None,
        }
    }

    /// The worth of a move that leaves the opponent with this verdict.
    #[inline]
    #[must_use]
    pub const fn one_ply_earlier(self) -> Verdict {
        match self {
            Verdict::Loss(plies) => Verdict::Win(plies.saturating_add(1)),
            Verdict::Draw => Verdict::Draw,
            Verdict::Win(plies) => Verdict::Loss(plies.saturating_add(1)),
        }
    }

    /// A stored entry: 0 for a draw, else one more than the plies.
    #[inline]
    pub(crate) const fn from_entry(entry: u16) -> Verdict {
        match entry {
            0 => Verdict::Draw,
            _ if entry.is_multiple_of(2) => Verdict::Win(entry - 1),
            _ => Verdict::Loss(entry - 1),
        }
    }

    #[inline]
    const fn rank(self) -> i32 {
        match self {
            Verdict::Loss(plies) => i32::MIN + plies as i32,
            Verdict::Draw => 0,
            Verdict::Win(plies) => i32::MAX - plies as i32,
        }
    }
}

impl Ord for Verdict {
    #[inline]
    fn cmp(&self, other: &Verdict) -> Ordering {
        self.rank().cmp(&other.rank())
    }
}

impl PartialOrd for Verdict {
    #[inline]
    fn partial_cmp(&self, other: &Verdict) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}
