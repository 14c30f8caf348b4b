//! Where the search spends less, and where more.

use dama_rules::Move;

use super::{Node, Searcher, table::Entry};
use crate::{Score, score::is_proven};

/// Sixteen times the natural logarithm of 0 to 31, rounded; that of 0 is taken as 0.
const LOG: [u8; 32] = [
    0, 0, 11, 18, 22, 26, 29, 31, 33, 35, 37, 38, 40, 41, 42, 43, 44, 45, 46, 47, 48, 49, 49, 50,
    51, 52, 52, 53, 53, 54, 54, 55,
];

impl Searcher<'_> {
    /// A score of at least beta, if the position is so good that a full search would be wasted.
    #[inline(always)]
    pub(super) fn prune(
        &mut self,
        node: &Node,
        moves: &[Move],
        entry: Option<Entry>,
        depth: i32,
        beta: Score,
    ) -> Option<Score> {
        if is_proven(beta) || moves[0].is_capture() || !self.task.sight.follows_forced_lines {
            return None;
        }
        if depth <= 4 && !self.is_threatened(node) {
            let margin = 22 * depth;
            if !entry.is_some_and(|entry| entry.falls_short_of(beta)) {
                let standing = self.evaluate(node);
                if standing - margin >= beta {
                    return Some((standing + beta) / 2);
                }
            }
        }
        let raised = beta + 20 + 4 * depth;
        if depth >= 5 && !entry.is_some_and(|entry| entry.falls_short_of(raised)) {
            let score = self.search::<false>(node, depth * 2 / 5, (raised - 1, raised));
            if score >= raised {
                return Some(if is_proven(score) {
                    score
                } else {
                    score - (raised - beta)
                });
            }
        }
        None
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
        let bar = entry.score - 30;
        let mut others = moves.iter().enumerate().filter(|&(index, _)| index != best);
        others.all(|(_, &other)| {
            -self.search::<false>(&self.child(node, other), depth / 2 - 1, (-bar, 1 - bar)) < bar
                && !self.stopped
        })
    }

    /// The plies by which a quiet move is first searched less, after `tried` others.
    #[inline(always)]
    pub(super) fn reduction<const PV: bool>(&self, depth: i32, tried: usize, merit: i32) -> i32 {
        if depth < 2 || tried == 0 || !self.task.sight.follows_forced_lines {
            return 0;
        }
        let log = |number: usize| i32::from(LOG[number.min(31)]);
        let in_512ths = log(depth as usize) * log(tried + 1) + 256
            - merit * 512 / 8000
            - if PV { 512 } else { 0 };
        (in_512ths / 512).clamp(0, depth - 1)
    }
}
