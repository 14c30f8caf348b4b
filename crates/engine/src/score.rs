//! The scale of scores.

/// Hundredths of a man, for the side to move. See [`plies_to_end`] for proven results.
pub type Score = i32;

/// A win now. One in `n` plies scores `n` less.
pub(crate) const WIN: Score = 30_000;
pub(crate) const INFINITE: Score = WIN + 1;
/// Scores this far from zero are proven, not estimated.
pub(crate) const PROVEN: Score = WIN - 1_000;
/// No evaluation goes beyond this.
pub(crate) const MOST_ESTIMATED: Score = 9_000;

/// The plies until the game ends, when the score is a proven win (positive) or loss.
pub fn plies_to_end(score: Score) -> Option<u32> {
    is_proven(score).then(|| (WIN - score.abs()).unsigned_abs())
}

#[inline]
pub(crate) fn is_proven(score: Score) -> bool {
    score.abs() >= PROVEN
}

#[inline]
pub(crate) fn loss_in(plies: usize) -> Score {
    plies as Score - WIN
}
