//! The network's architecture, which its trainer shares.
//!
//! The side to move sees the board as White would. Each piece adds a row of [`WIDTH`] numbers.
//! The sums are clipped to 0..1, and the first half is multiplied by the second, which lets one
//! unit say "this pattern and that one". A layer of [`HIDDEN`] rectified units, chosen by the
//! number of pieces, then gives the log-odds of winning.

use dama_rules::{Position, Variant};

/// Own men, own kings, enemy men, enemy kings.
pub const PLANES: usize = 4;
/// A row for each plane and bit, whether or not the board uses it.
pub const INPUTS: usize = PLANES * 64;
pub const WIDTH: usize = 256;
pub const PRODUCTS: usize = WIDTH / 2;
pub const HIDDEN: usize = 16;
pub const PHASES: usize = 4;
/// Weights must stay within this, so that integer sums cannot overflow.
pub const LARGEST_WEIGHT: f32 = 3.9;

#[inline(always)]
pub fn planes(position: &Position) -> [u64; PLANES] {
    let (own, enemy, kings) = (position.own().0, position.enemy().0, position.kings().0);
    [own & !kings, own & kings, enemy & !kings, enemy & kings]
}

#[inline(always)]
pub fn phase(pieces: usize, pieces_at_start: usize) -> usize {
    (1..PHASES)
        .filter(|phase| pieces * PHASES > phase * pieces_at_start)
        .count()
}

pub fn pieces_at_start(variant: Variant) -> usize {
    dama_rules::Rules::from(variant).start().occupied().len()
}
