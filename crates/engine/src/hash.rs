//! Keys for positions, and the seeded noise made from them.

use dama_rules::Position;

/// SplitMix64's finaliser (Steele, Lea and Flood, 2014).
#[inline]
pub(crate) fn scramble(mut bits: u64) -> u64 {
    bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ bits >> 31
}

/// Three bitboards are quicker to mix afresh than a key is to update piece by piece.
#[inline]
pub(crate) fn key(position: &Position) -> u64 {
    let spread = |bits: u64, odd: u64| {
        let product = (bits ^ bits >> 32).wrapping_mul(odd);
        product ^ product >> 29
    };
    let own = spread(position.own().0, 0x9e37_79b9_7f4a_7c15);
    let enemy = spread(position.enemy().0, 0xc2b2_ae3d_27d4_eb4f);
    let kings = spread(position.kings().0, 0xd6e8_feb8_6659_fd93);
    let mixed = own.wrapping_add(enemy.rotate_left(21)) ^ kings.rotate_left(42);
    spread(mixed ^ position.turn() as u64, 0xff51_afd7_ed55_8ccd)
}

/// A bell-shaped error within `±amplitude`, always the same for one key and seed.
pub(crate) fn noise(key: u64, seed: u64, amplitude: i32) -> i32 {
    let bits = scramble(key ^ scramble(seed));
    let sum = (bits & 0xffff) as i64 + (bits >> 16 & 0xffff) as i64 - 0xffff;
    (sum * i64::from(amplitude) / 0xffff) as i32
}
