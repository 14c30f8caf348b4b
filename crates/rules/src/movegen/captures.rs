//! Whole captures: following every chain of jumps, then precedence, then merging equal moves.

use std::collections::BTreeSet;

use super::{Board, Jumper, rule_set};
use crate::{MoveList, Position, Square, Squares, geometry::each_direction};

/// Which moves to list.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Wanted {
    /// The captures that precedence allows, and plain moves only when there is none.
    Compulsory,
    /// Plain moves and every finished capture.
    Complete,
    /// Those, and every capture stopped short.
    Partial,
}

/// A flying king on a set-up board can reach one state by millions of routes. Past this many
/// jumps, which real play never needs, each state is followed only once.
const JUMPS_BEFORE_REMEMBERING: u32 = 512;
/// Longer lists are merged by sorting.
const MERGED_BY_SCANNING: usize = 32;

struct Hunt<'a> {
    board: Board,
    from: Square,
    wanted: Wanted,
    best_rank: u64,
    moves: &'a mut MoveList,
    jumps: u32,
    followed: Option<BTreeSet<Jumper>>,
}

#[inline(never)]
pub(super) fn generate<const V: usize>(
    position: &Position,
    capturers: u64,
    wanted: Wanted,
    moves: &mut MoveList,
) {
    let board = Board::new(rule_set::<V>(), position);
    let from = Square::lowest(capturers);
    let mut hunt = Hunt {
        board,
        from,
        wanted,
        best_rank: 0,
        moves,
        jumps: 0,
        followed: None,
    };
    for from in Squares(capturers) {
        let jumper;
        (hunt.board, jumper) = board.lift(from);
        (hunt.from, hunt.jumps, hunt.followed) = (from, 0, None);
        hunt.follow::<V>(&jumper);
    }
    if moves.len() > MERGED_BY_SCANNING {
        merge(moves);
    }
}

#[cold]
fn merge(moves: &mut MoveList) {
    moves.sort_unstable();
    moves.dedup();
}

impl Hunt<'_> {
    /// Records every capture that goes on from here, and says whether there was a jump to make.
    fn follow<const V: usize>(&mut self, jumper: &Jumper) -> bool {
        let board = Board {
            set: rule_set::<V>(),
            ..self.board
        };
        if board.set.flying_kings && jumper.king {
            self.jumps = self.jumps.saturating_add(1);
            if self.jumps > JUMPS_BEFORE_REMEMBERING && self.followed_before(jumper) {
                return board.can_jump(jumper);
            }
        }
        let mut jumped = false;
        each_direction!(direction => {
            if let Some((victim, landings)) = board.jump(jumper, direction) {
                jumped = true;
                let land = |at: Square| board.land(jumper, direction, victim, at.bit());
                let mut goes_on = false;
                for at in Squares(landings) {
                    goes_on |= self.follow::<V>(&land(at));
                }
                if !goes_on || self.wanted == Wanted::Partial {
                    for at in Squares(landings) {
                        self.record::<V>(&land(at));
                    }
                }
            }
        });
        jumped
    }

    #[cold]
    fn followed_before(&mut self, jumper: &Jumper) -> bool {
        !self.followed.get_or_insert_default().insert(*jumper)
    }

    #[inline]
    fn record<const V: usize>(&mut self, jumper: &Jumper) {
        let board = Board {
            set: rule_set::<V>(),
            ..self.board
        };
        if self.wanted == Wanted::Compulsory {
            let rank = board.rank(jumper);
            if rank < self.best_rank {
                return;
            }
            if rank > self.best_rank {
                self.best_rank = rank;
                self.moves.clear();
            }
        }
        let found = board.finish(self.from, jumper);
        if self.moves.len() > MERGED_BY_SCANNING || !self.moves.contains(&found) {
            self.moves.push(found);
        }
    }
}
