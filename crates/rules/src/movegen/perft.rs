//! Counting the leaves of the move tree, which is how move generators are checked and timed.

use super::{Board, Wanted, captures, generate, rule_set, specialised, steps};
use crate::{MoveList, Position, Rules};

impl Rules {
    /// The number of move sequences of exactly this length. Draw rules are ignored.
    pub fn perft(self, position: &Position, depth: u8) -> u64 {
        let mut lists = vec![MoveList::new(); depth.into()];
        specialised!(self.variant, count(position, self.wanted(), &mut lists))
    }
}

/// `lists` holds one list for each ply that remains.
fn count<const V: usize>(position: &Position, wanted: Wanted, lists: &mut [MoveList]) -> u64 {
    match lists {
        [] => 1,
        [moves] => count_moves::<V>(position, wanted, moves),
        [moves, last] => {
            generate::<V>(position, wanted, moves);
            moves
                .iter()
                .map(|&next| count_moves::<V>(&position.after(next), wanted, last))
                .sum()
        }
        [moves, rest @ ..] => {
            generate::<V>(position, wanted, moves);
            moves
                .iter()
                .map(|&next| count::<V>(&position.after(next), wanted, rest))
                .sum()
        }
    }
}

#[inline(always)]
fn count_moves<const V: usize>(position: &Position, wanted: Wanted, scratch: &mut MoveList) -> u64 {
    let board = Board::new(rule_set::<V>(), position);
    let capturers = board.capturers();
    if capturers == 0 {
        return steps::count(&board);
    }
    scratch.clear();
    captures::generate::<V>(position, capturers, wanted, scratch);
    scratch.len() as u64
        + if wanted == Wanted::Compulsory {
            0
        } else {
            steps::count(&board)
        }
}
