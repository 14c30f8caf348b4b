//! The few vector operations that the network needs, for AVX2, WebAssembly SIMD and plain code.
//! All are exact integer operations, so the three agree to the bit.

use bytemuck::Pod;

/// 1.0 in the first layer.
pub(super) const ONE: i16 = 255;
pub(super) const PRODUCT_SHIFT: i32 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum InstructionSet {
    /// What the compile target guarantees.
    Baseline,
    #[cfg(target_arch = "x86_64")]
    Avx2,
}

impl InstructionSet {
    pub(super) fn best() -> InstructionSet {
        #[cfg(target_arch = "x86_64")]
        if is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("popcnt")
        {
            return InstructionSet::Avx2;
        }
        InstructionSet::Baseline
    }
}

/// A vector of 16-bit lanes, or of half as many 32-bit ones. Arithmetic wraps.
pub(super) trait Lanes: Pod {
    /// The 32 bits in every 32-bit lane.
    fn splat(pair: i32) -> Self;
    /// `self + row * sign`, in 16-bit lanes.
    fn add_signed(self, row: Self, sign: Self) -> Self;
    /// Both clipped to `0..=ONE`, multiplied, and shifted right by `PRODUCT_SHIFT`.
    fn clipped_product(self, other: Self) -> Self;
    /// Adds to each 32-bit lane the two products of the 16-bit lanes in its place.
    fn add_dot(self, left: Self, right: Self) -> Self;
}

#[cfg(not(target_feature = "simd128"))]
pub(super) type Baseline = [i16; 8];
#[cfg(target_feature = "simd128")]
pub(super) type Baseline = std::arch::wasm32::v128;

impl Lanes for [i16; 8] {
    #[inline(always)]
    fn splat(pair: i32) -> Self {
        bytemuck::cast([pair; 4])
    }

    #[inline(always)]
    fn add_signed(self, row: Self, sign: Self) -> Self {
        std::array::from_fn(|lane| self[lane].wrapping_add(row[lane].wrapping_mul(sign[lane])))
    }

    #[inline(always)]
    fn clipped_product(self, other: Self) -> Self {
        let clip = |value: i16| value.clamp(0, ONE) as u16;
        std::array::from_fn(|lane| ((clip(self[lane]) * clip(other[lane])) >> PRODUCT_SHIFT) as i16)
    }

    #[inline(always)]
    fn add_dot(self, left: Self, right: Self) -> Self {
        let sums: [i32; 4] = bytemuck::cast(self);
        let product = |lane: usize| i32::from(left[lane]) * i32::from(right[lane]);
        let added = |lane: usize| {
            sums[lane].wrapping_add(product(2 * lane).wrapping_add(product(2 * lane + 1)))
        };
        bytemuck::cast::<[i32; 4], _>(std::array::from_fn(added))
    }
}

#[cfg(target_feature = "simd128")]
mod simd128 {
    use std::arch::wasm32::*;

    use super::{Lanes, ONE, PRODUCT_SHIFT};

    impl Lanes for v128 {
        #[inline(always)]
        fn splat(pair: i32) -> Self {
            i32x4_splat(pair)
        }

        #[inline(always)]
        fn add_signed(self, row: Self, sign: Self) -> Self {
            i16x8_add(self, i16x8_mul(row, sign))
        }

        #[inline(always)]
        fn clipped_product(self, other: Self) -> Self {
            let clip = |value| i16x8_min(i16x8_max(value, i16x8_splat(0)), i16x8_splat(ONE));
            u16x8_shr(i16x8_mul(clip(self), clip(other)), PRODUCT_SHIFT as u32)
        }

        #[inline(always)]
        fn add_dot(self, left: Self, right: Self) -> Self {
            i32x4_add(self, i32x4_dot_i16x8(left, right))
        }
    }
}

// SAFETY: these methods are reached only from `Accumulator::evaluate_with_avx2`, which runs only
// once AVX2 has been detected.
#[cfg(target_arch = "x86_64")]
#[allow(unsafe_code)]
mod avx2 {
    use std::arch::x86_64::*;

    use super::{Lanes, ONE, PRODUCT_SHIFT};

    impl Lanes for __m256i {
        #[inline(always)]
        fn splat(pair: i32) -> Self {
            unsafe { _mm256_set1_epi32(pair) }
        }

        #[inline(always)]
        fn add_signed(self, row: Self, sign: Self) -> Self {
            unsafe { _mm256_add_epi16(self, _mm256_mullo_epi16(row, sign)) }
        }

        #[inline(always)]
        fn clipped_product(self, other: Self) -> Self {
            unsafe {
                let (zero, one) = (_mm256_setzero_si256(), _mm256_set1_epi16(ONE));
                let left = _mm256_min_epi16(_mm256_max_epi16(self, zero), one);
                let right = _mm256_min_epi16(_mm256_max_epi16(other, zero), one);
                _mm256_srli_epi16::<PRODUCT_SHIFT>(_mm256_mullo_epi16(left, right))
            }
        }

        #[inline(always)]
        fn add_dot(self, left: Self, right: Self) -> Self {
            unsafe { _mm256_add_epi32(self, _mm256_madd_epi16(left, right)) }
        }
    }
}
