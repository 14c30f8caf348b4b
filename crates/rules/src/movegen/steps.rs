//! Moves that capture nothing.

use super::Board;
use crate::{
    Move, MoveList, Square, Squares,
    geometry::{Direction, each_direction},
};

/// The pieces that go one square in this direction.
#[inline(always)]
fn steppers(board: &Board, direction: Direction) -> u64 {
    let men = if board.set.geometry.man_may_step(board.turn, direction) {
        !board.kings
    } else {
        0
    };
    board.own
        & if board.set.flying_kings {
            men
        } else {
            men | board.kings
        }
}

#[inline(always)]
fn flyers(board: &Board) -> u64 {
    if board.set.flying_kings {
        board.own & board.kings
    } else {
        0
    }
}

#[inline(always)]
pub(super) fn generate(board: &Board, moves: &mut MoveList) {
    let captured = Squares::EMPTY;
    each_direction!(direction => {
        for from in Squares(steppers(board, direction) & board.step(board.empty, direction ^ 1)) {
            let to = board.step(from.bit(), direction);
            let crowns = to & board.crowning_row() != 0 && from.bit() & board.kings == 0;
            moves.push(Move { from, to: Square::lowest(to), captured, crowns });
        }
    });
    for from in Squares(flyers(board)) {
        let mut reach = 0;
        each_direction!(direction => { reach |= board.slide(from.bit(), direction, board.empty) });
        for to in Squares(reach) {
            moves.push(Move {
                from,
                to,
                captured,
                crowns: false,
            });
        }
    }
}

/// How many moves [`generate`] would add. Kings on one line never share a square that they reach
/// in the same direction, so they are counted together.
#[inline(always)]
pub(super) fn count(board: &Board) -> u64 {
    let mut total = 0;
    each_direction!(direction => {
        let mut reach = board.step(steppers(board, direction), direction) & board.empty;
        if flyers(board) != 0 {
            reach |= board.slide(flyers(board), direction, board.empty);
        }
        total += reach.count_ones();
    });
    u64::from(total)
}

#[inline(always)]
pub(super) fn exists(board: &Board) -> bool {
    let mut reach = 0;
    each_direction!(direction => {
        reach |= board.step(steppers(board, direction) | flyers(board), direction);
    });
    reach & board.empty != 0
}
