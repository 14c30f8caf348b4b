//! Where the search spends less, and where more.

use dama_rules::Move;

use super::{Node, Searcher, table::Entry};
use crate::{
    Score,
    score::{INFINITE, is_proven},
};

/// Sixteen times the natural logarithm of 0 to 31, rounded; that of 0 is taken as 0.
const LOG: [u8; 32] = [
    0, 0, 11, 18, 22, 26, 29, 31, 33, 35, 37, 38, 40, 41, 42, 43, 44, 45, 46, 47, 48, 49, 49, 50,
    51, 52, 52, 53, 53, 54, 54, 55,
];

/// Up to this depth, the evaluation is trusted to within these margins for each ply.
const SHALLOW: i32 = 5;
const MARGIN_ABOVE: Score = 20;
const MARGIN_BELOW: Score = 18;
/// From this depth, a shallower search that passes beta by a margin is believed (ProbCut).
const DEEP: i32 = 7;
/// Every other move must be this much worse for the best to be extended.
const SINGULAR_MARGIN: Score = 15;
/// Offering a piece starts a forced line, which costs no depth, so it is charged here instead.
const OFFER_REDUCTION: i32 = 2;

/// What a first look says of a position that only has to be compared with beta.
pub(super) enum Outlook {
    /// So good that a full search would be wasted; this score is at least beta.
    Cut(Score),
    /// Moves that neither offer nor threaten a piece will not score more than this.
    Hope(Score),
}

impl Searcher<'_> {
    #[inline(always)]
    pub(super) fn outlook(
        &mut self,
        node: &Node,
        moves: &[Move],
        entry: Option<Entry>,
        depth: i32,
        beta: Score,
    ) -> Outlook {
        if is_proven(beta) || moves[0].is_capture() || !self.task.sight.follows_forced_lines {
            return Outlook::Hope(INFINITE);
        }
        if depth <= SHALLOW && !self.is_threatened(node) {
            let standing = match entry {
                Some(entry) if entry.falls_short_of(beta) => entry.score,
                _ => self.evaluate(node),
            };
            return if standing - MARGIN_ABOVE * depth >= beta {
                Outlook::Cut((standing + beta) / 2)
            } else if is_proven(standing) {
                Outlook::Hope(INFINITE)
            } else {
                Outlook::Hope(standing + MARGIN_BELOW * depth)
            };
        }
        let margin = 28 + 4 * depth;
        let raised = beta + margin;
        if depth >= DEEP && !entry.is_some_and(|entry| entry.falls_short_of(raised)) {
            let score = self.search::<false>(node, depth * 2 / 5, (raised - 1, raised));
            if score >= raised {
                return Outlook::Cut(score - if is_proven(score) { 0 } else { margin });
            }
        }
        Outlook::Hope(INFINITE)
    }

    /// Whether the move that led here left no capture open to either side, nor ended the game.
    #[inline(always)]
    pub(super) fn is_calm(&self, child: &Node) -> bool {
        !self.rules.can_capture(&child.position)
            && !self.is_threatened(child)
            && self.rules.can_move(&child.position)
    }

    /// Whether the remembered move is so much better than the others that it deserves more depth.
    #[inline]
    pub(super) fn is_singular(
        &mut self,
        node: &Node,
        moves: &[Move],
        entry: Entry,
        depth: i32,
    ) -> bool {
        let Some(best) = entry.best.filter(|&best| best < moves.len()) else {
            return false;
        };
        if depth < 8
            || entry.depth < depth - 3
            || !entry.reaches(entry.score)
            || is_proven(entry.score)
            || node.ply > 60
        {
            return false;
        }
        let bar = entry.score - SINGULAR_MARGIN;
        let mut others = moves.iter().enumerate().filter(|&(index, _)| index != best);
        others.all(|(_, &other)| {
            -self.search::<false>(&self.child(node, other), depth / 2 - 1, (-bar, 1 - bar)) < bar
                && !self.stopped
        })
    }

    /// The plies by which a quiet move is first searched less, after `tried` others.
    #[inline(always)]
    pub(super) fn reduction<const PV: bool>(
        &self,
        child: &Node,
        depth: i32,
        tried: usize,
        merit: i32,
    ) -> i32 {
        if depth < 2 || tried == 0 || !self.task.sight.follows_forced_lines {
            return 0;
        }
        let log = |number: usize| i32::from(LOG[number.min(31)]);
        let in_512ths = log(depth as usize) * log(tried + 1) + 384
            - merit * 512 / 10_000
            - if PV { 512 } else { 0 };
        let offer = OFFER_REDUCTION * i32::from(self.rules.can_capture(&child.position));
        ((in_512ths / 512).max(0) + offer).min(depth - 1)
    }
}
