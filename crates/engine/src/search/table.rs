//! The transposition table. An entry is one atomic word, so threads share it without locks.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use crate::{Score, score::is_proven};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Bound {
    Lower = 1,
    Upper = 2,
    Exact = 3,
}

#[derive(Clone, Copy)]
pub(super) struct Entry {
    pub(super) score: Score,
    pub(super) depth: i32,
    pub(super) bound: Bound,
    /// The best move's place in the generated list.
    pub(super) best: Option<usize>,
}

impl Entry {
    /// Whether the entry shows that the true score is at least this.
    #[inline]
    pub(super) fn reaches(&self, score: Score) -> bool {
        self.bound != Bound::Upper && self.score >= score
    }

    /// Whether the entry shows that the true score is below this.
    #[inline]
    pub(super) fn falls_short_of(&self, score: Score) -> bool {
        self.bound != Bound::Lower && self.score < score
    }
}

/// From the lowest bit of a word: check 24, move 8, score 16, depth 8, bound 2, generation 6.
#[derive(Default)]
#[repr(align(32))]
struct Bucket([AtomicU64; 4]);

const CHECK: u64 = 0xff_ffff;
const NO_MOVE: u8 = u8::MAX;
const GENERATIONS: u64 = 64;

pub(crate) struct Table {
    buckets: Vec<Bucket>,
    generation: u64,
}

impl Table {
    pub(crate) fn new(megabytes: usize) -> Table {
        let count = (megabytes.clamp(1, 2047) << 20) / size_of::<Bucket>();
        Table {
            buckets: std::iter::repeat_with(Bucket::default)
                .take(count)
                .collect(),
            generation: 0,
        }
    }

    pub(crate) fn clear(&mut self) {
        self.buckets.fill_with(Bucket::default);
        self.generation = 0;
    }

    /// Marks what is stored as belonging to an earlier search, and so first to be replaced.
    pub(crate) fn age(&mut self) {
        self.generation = (self.generation + 1) % GENERATIONS;
    }

    #[inline]
    pub(super) fn prefetch(&self, key: u64) {
        let _bucket = self.bucket(key);
        #[cfg(target_arch = "x86_64")]
        #[allow(unsafe_code)]
        // SAFETY: every x86-64 processor has SSE, and a prefetch cannot fault.
        unsafe {
            use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
            _mm_prefetch::<_MM_HINT_T0>(std::ptr::from_ref(_bucket).cast());
        }
    }

    #[inline]
    pub(super) fn probe(&self, key: u64, ply: usize) -> Option<Entry> {
        let mut words = self.bucket(key).0.iter().map(|slot| slot.load(Relaxed));
        let word = words.find(|word| (word ^ key) & CHECK == 0)?;
        let bound = match word >> 56 & 3 {
            1 => Bound::Lower,
            2 => Bound::Upper,
            3 => Bound::Exact,
            _ => return None,
        };
        let best = (word >> 24) as u8;
        Some(Entry {
            score: shift_proven(Score::from((word >> 32) as i16), -(ply as Score)),
            depth: depth_of(word),
            bound,
            best: (best != NO_MOVE).then_some(best.into()),
        })
    }

    #[inline]
    pub(super) fn store(&self, key: u64, ply: usize, entry: Entry) {
        let slots = &self.bucket(key).0;
        let mut best = entry
            .best
            .and_then(|index| u8::try_from(index).ok())
            .unwrap_or(NO_MOVE);
        let (mut victim, mut least_worth) = (&slots[0], i32::MAX);
        for slot in slots {
            let word = slot.load(Relaxed);
            let age = (self.generation.wrapping_sub(word >> 58) % GENERATIONS) as i32;
            if (word ^ key) & CHECK == 0 {
                if age == 0 && entry.bound != Bound::Exact && depth_of(word) > entry.depth + 2 {
                    return;
                }
                if best == NO_MOVE {
                    best = (word >> 24) as u8;
                }
                victim = slot;
                break;
            }
            let worth = if word == 0 {
                i32::MIN
            } else {
                depth_of(word) - 4 * age
            };
            if worth < least_worth {
                (victim, least_worth) = (slot, worth);
            }
        }
        let word = key & CHECK
            | u64::from(best) << 24
            | u64::from(shift_proven(entry.score, ply as Score) as u16) << 32
            | u64::from(entry.depth as u8) << 48
            | (entry.bound as u64) << 56
            | self.generation << 58;
        victim.store(word, Relaxed);
    }

    #[inline]
    fn bucket(&self, key: u64) -> &Bucket {
        &self.buckets[(((key >> 32) * self.buckets.len() as u64) >> 32) as usize]
    }
}

#[inline]
fn depth_of(word: u64) -> i32 {
    i32::from((word >> 48) as u8)
}

/// A proven score is stored as a distance from its own position, not from the root.
#[inline]
fn shift_proven(score: Score, plies: Score) -> Score {
    if is_proven(score) {
        score + score.signum() * plies
    } else {
        score
    }
}
