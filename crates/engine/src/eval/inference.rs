//! Running the network. Its first layer is updated from the last position evaluated, which in a
//! depth-first search differs by only a few pieces.

use bytemuck::{Zeroable, cast_slice, cast_slice_mut};
use dama_rules::{Color, Position, Squares};

use super::{
    lanes::{Baseline, InstructionSet, Lanes},
    network::{HIDDEN_SHIFT, Head, Network, OUTPUT_SHIFT, Row},
    shape::{self, HIDDEN, INPUTS, PLANES, PRODUCTS},
};
use crate::Score;

/// The first layer's sums for one side to move, and the pieces that are in them.
#[derive(Clone, Copy)]
pub(crate) struct Accumulator {
    sums: Row,
    planes: [u64; PLANES],
    /// Scratch: each row to apply, with 1 or -1 in both halves of an `i32`.
    changes: [(u8, i32); 128],
}

/// Vectors summed at a time: half of the sixteen registers.
const TILE: usize = 8;
const PLUS: i32 = 0x0001_0001;
const MINUS: i32 = -1;

#[derive(Clone, Copy)]
#[repr(C, align(32))]
struct Aligned<T>(T);

impl Accumulator {
    pub(super) fn new(network: &Network) -> Accumulator {
        Accumulator {
            sums: network.bias,
            planes: [0; PLANES],
            changes: [(0, 0); 128],
        }
    }

    #[inline]
    pub(super) fn evaluate(&mut self, network: &Network, position: &Position) -> Score {
        match network.instructions {
            InstructionSet::Baseline => self.evaluate_with_baseline(network, position),
            #[cfg(target_arch = "x86_64")]
            #[allow(unsafe_code)]
            // SAFETY: this value is chosen only where the processor has these features.
            InstructionSet::Avx2 => unsafe { self.evaluate_with_avx2(network, position) },
        }
    }

    #[inline(never)]
    fn evaluate_with_baseline(&mut self, network: &Network, position: &Position) -> Score {
        self.evaluate_with::<Baseline>(network, position)
    }

    #[cfg(target_arch = "x86_64")]
    #[target_feature(enable = "avx2,bmi1,popcnt")]
    fn evaluate_with_avx2(&mut self, network: &Network, position: &Position) -> Score {
        self.evaluate_with::<std::arch::x86_64::__m256i>(network, position)
    }

    #[inline(always)]
    fn evaluate_with<V: Lanes>(&mut self, network: &Network, position: &Position) -> Score {
        let changed = self.list_changes(network, position);
        self.apply::<V>(network, changed);
        let phase = shape::phase(position.occupied().len(), network.pieces_at_start);
        let logit = forward::<V>(&self.sums, &network.heads[phase])
            .wrapping_add(network.output_biases[phase]);
        ((i64::from(logit) * i64::from(network.score_per_logit)) >> OUTPUT_SHIFT) as Score
    }

    #[inline(always)]
    fn list_changes(&mut self, network: &Network, position: &Position) -> usize {
        let last_bit = network.variant.geometry().bits() - 1;
        let turned = position.turn() == Color::Black;
        let planes = shape::planes(position);
        let mut changed = 0;
        for (plane, (now, before)) in planes.into_iter().zip(self.planes).enumerate() {
            for square in Squares(now ^ before) {
                let seen = if turned {
                    last_bit.wrapping_sub(square.index())
                } else {
                    square.index()
                };
                let sign = if now & square.bit() != 0 { PLUS } else { MINUS };
                // A square leaves one plane and joins one at most, so 128 entries are enough.
                self.changes[changed % 128] = ((plane * 64).wrapping_add(seen) as u8, sign);
                changed += 1;
            }
        }
        self.planes = planes;
        changed
    }

    #[inline(always)]
    fn apply<V: Lanes>(&mut self, network: &Network, changed: usize) {
        let rows = &network.rows[..INPUTS];
        let (tiles, _) =
            cast_slice_mut::<Row, V>(std::slice::from_mut(&mut self.sums)).as_chunks_mut::<TILE>();
        for (index, tile) in tiles.iter_mut().enumerate() {
            let mut sums = *tile;
            for &(input, sign) in &self.changes[..changed] {
                let row = &cast_slice::<Row, V>(std::slice::from_ref(&rows[usize::from(input)]))
                    [index * TILE..][..TILE];
                let sign = V::splat(sign);
                for lane in 0..TILE {
                    sums[lane] = sums[lane].add_signed(row[lane], sign);
                }
            }
            *tile = sums;
        }
    }
}

#[inline(always)]
fn forward<V: Lanes>(sums: &Row, head: &Head) -> i32 {
    let sums = cast_slice::<Row, V>(std::slice::from_ref(sums));
    let (left, right) = sums.split_at(sums.len() / 2);
    let mut pairs = Aligned([0i32; PRODUCTS / 2]);
    for (index, product) in cast_slice_mut::<i32, V>(&mut pairs.0)
        .iter_mut()
        .enumerate()
    {
        *product = left[index].clipped_product(right[index]);
    }

    let vectors = size_of::<[i32; HIDDEN]>() / size_of::<V>();
    let weights = cast_slice::<_, V>(&head.weights);
    let mut totals = [V::zeroed(); 4];
    for (pair, weights) in pairs.0.iter().zip(weights.chunks_exact(vectors)) {
        let pair = V::splat(*pair);
        for index in 0..vectors {
            totals[index] = totals[index].add_dot(pair, weights[index]);
        }
    }
    let mut hidden = Aligned(<[i32; HIDDEN]>::zeroed());
    cast_slice_mut::<i32, V>(&mut hidden.0).copy_from_slice(&totals[..vectors]);

    let mut logit = 0i32;
    for unit in 0..HIDDEN {
        let active = hidden.0[unit].wrapping_add(head.biases[unit]).max(0) >> HIDDEN_SHIFT;
        logit = logit.wrapping_add(active.wrapping_mul(head.output[unit]));
    }
    logit
}
