//! Time management: a move gets less than its share where the choice is plain, and more where not.

use std::time::Duration;

use dama_rules::Action;

use crate::Score;

/// The share of the time to use, in percent, by the iterations for which the choice has stood.
const BY_STEADINESS: [u32; 7] = [150, 125, 110, 100, 90, 85, 80];
/// A score that has fallen by this much doubles the time.
const ALARMING_FALL: Score = 20;
/// Brings the mean time over a whole game, forced moves included, near the aim. In percent.
const SCALE: u32 = 90;

/// What the iterations so far say of how hard the choice is.
#[derive(Default)]
pub(super) struct Pace {
    favourite: Option<Action>,
    steady_iterations: usize,
    /// A running mean of the earlier iterations' scores.
    expected: Score,
    fall: Score,
    /// The percentage of all nodes that the other moves needed.
    rivalry: u32,
}

impl Pace {
    /// Notes a finished iteration's best move, and the nodes spent on it out of all.
    pub(super) fn note(&mut self, best: Action, score: Score, its_nodes: u64, nodes: u64) {
        if self.favourite.is_none() {
            self.expected = score;
        }
        let stands = self.favourite.replace(best) == Some(best);
        self.steady_iterations = if stands {
            self.steady_iterations + 1
        } else {
            0
        };
        self.fall = (self.expected - score).clamp(0, ALARMING_FALL);
        self.expected = (2 * self.expected + score) / 3;
        self.rivalry = (100 * (nodes - its_nodes) / nodes.max(1)) as u32;
    }

    /// The time after which no iteration should begin, where `aim` is wanted on average.
    pub(super) fn allowance(&self, aim: Duration) -> Duration {
        let steadiness = BY_STEADINESS[self.steady_iterations.min(BY_STEADINESS.len() - 1)];
        let rivalry = 20 + 5 * self.rivalry / 2;
        let worry = (100 + 100 * self.fall / ALARMING_FALL) as u32;
        [SCALE, steadiness, rivalry, worry]
            .into_iter()
            .fold(aim, |time, percent| (time / 100).saturating_mul(percent))
    }
}

#[cfg(test)]
mod tests {
    use dama_rules::{Game, Variant};

    use super::*;

    const AIM: Duration = Duration::from_secs(1);

    /// Each iteration is the index of its best move, its score, and that move's percentage of the nodes.
    fn allowance(iterations: &[(usize, Score, u64)]) -> Duration {
        let (actions, mut pace) = (
            Game::new(Variant::English.into()).actions(),
            Pace::default(),
        );
        for &(best, score, share) in iterations {
            pace.note(actions[best], score, share, 100);
        }
        pace.allowance(AIM)
    }

    #[test]
    fn a_plain_choice_gets_little_time_and_each_doubt_adds_some() {
        let ending_with = |last| allowance(&[[(0, 10, 95); 8].as_slice(), &[last]].concat());
        let plain = ending_with((0, 10, 95));
        assert!(plain < AIM / 4);
        assert_eq!(ending_with((0, 90, 95)), plain);
        for doubt in [(1, 10, 95), (0, -10, 95), (0, 10, 50)] {
            assert!(ending_with(doubt) > plain * 3 / 2, "{doubt:?}");
        }
        assert!(ending_with((1, -10, 50)) > AIM * 2);
    }
}
