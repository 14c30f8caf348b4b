//! A rule set is a plain value; these are the eight, each with its sources.

use crate::{Color, Geometry};

/// Every choice in which one draughts game differs from another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RuleSet {
    pub id: &'static str,
    pub geometry: Geometry,
    /// The near corner in play is on the right. This changes only names and drawing.
    pub mirrored: bool,
    pub naming: Naming,
    /// Rows that each side fills at the start, counted from its own edge: first, and one past last.
    pub(crate) starting_rows: (usize, usize),
    pub first: Color,
    pub capture_separator: char,
    pub men_capture_backward: bool,
    pub men_capture_kings: bool,
    pub flying_kings: bool,
    pub precedence: Precedence,
    /// A man that reaches the far row during a capture is crowned at once and goes on as a king.
    pub crowns_in_passing: bool,
    /// Each piece leaves the board as it is jumped, and the capturer may not turn straight back.
    pub lifts_at_once: bool,
    /// Moves by each side, with no capture and no man advanced, that draw the game.
    pub no_progress_moves: u8,
    pub endgame_counts: &'static [EndgameCount],
    /// One piece each is a draw, unless the side to move can capture.
    pub one_piece_each_draws: bool,
}

/// How squares are named, with White at the bottom.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Naming {
    FromTopLeft,
    FromBottomRight,
    Algebraic,
}

/// Which capture must be chosen when there are several.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Precedence {
    Free,
    MostPieces,
    MostPiecesThenKings,
    /// Most pieces; then with a king; then most kings; then kings taken earliest.
    Italian,
}

/// An ending that is drawn after so many moves by each side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct EndgameCount {
    pub material: Material,
    pub moves: u8,
}

/// The material that starts an [`EndgameCount`]. In all of them both sides have a king.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Material {
    /// A lone king against this range of pieces.
    LoneKingAgainstPieces(u8, u8),
    /// A lone king against this range of kings, and no men.
    LoneKingAgainstKings(u8, u8),
    /// A lone king against three kings, of which one is on the long diagonal.
    ThreeKingsOnLongDiagonal,
    /// A lone king against three pieces, for as long as it alone holds the long diagonal.
    LoneKingOnLongDiagonal,
    /// This range of pieces on the board, for as long as nothing is captured or crowned.
    Unchanged(u8, u8),
}

const fn count(material: Material, moves: u8) -> EndgameCount {
    EndgameCount { material, moves }
}

/// The WCDF's game. Moves: dctl, `core/rules/checkers.hpp`.
pub(crate) const ENGLISH: RuleSet = RuleSet {
    id: "english",
    geometry: Geometry::Diagonal8,
    mirrored: false,
    naming: Naming::FromTopLeft,
    starting_rows: (0, 3),
    first: Color::Black,
    capture_separator: 'x',
    men_capture_backward: false,
    men_capture_kings: true,
    flying_kings: false,
    precedence: Precedence::Free,
    crowns_in_passing: false,
    lifts_at_once: false,
    no_progress_moves: 40,
    endgame_counts: &[],
    one_piece_each_draws: false,
};

/// Also the Maghreb's game. Moves: dctl, `core/rules/spanish.hpp`. Draws: the Portuguese
/// federation's, by way of strategygames' `Portuguese.scala`.
pub(crate) const SPANISH: RuleSet = RuleSet {
    id: "spanish",
    mirrored: true,
    naming: Naming::FromBottomRight,
    first: Color::White,
    flying_kings: true,
    precedence: Precedence::MostPiecesThenKings,
    no_progress_moves: 20,
    endgame_counts: &[count(Material::ThreeKingsOnLongDiagonal, 12)],
    ..ENGLISH
};

/// Also the game of the Gulf, the Levant and Iraq. Sources: kish 1.1.7's `RULES.md` and
/// damaakademisi.com. No official no-progress count was found; 50 is ours.
pub(crate) const TURKISH: RuleSet = RuleSet {
    id: "turkish",
    geometry: Geometry::Orthogonal8,
    naming: Naming::Algebraic,
    starting_rows: (1, 3),
    first: Color::White,
    flying_kings: true,
    precedence: Precedence::MostPieces,
    lifts_at_once: true,
    no_progress_moves: 50,
    one_piece_each_draws: true,
    ..ENGLISH
};

/// Moves: dctl, `core/rules/russian.hpp`. Draws: FMJD-64, article 7.2.
pub(crate) const RUSSIAN: RuleSet = RuleSet {
    id: "russian",
    naming: Naming::Algebraic,
    first: Color::White,
    capture_separator: ':',
    men_capture_backward: true,
    flying_kings: true,
    crowns_in_passing: true,
    no_progress_moves: 15,
    endgame_counts: &[
        count(Material::LoneKingAgainstKings(3, u8::MAX), 15),
        count(Material::LoneKingOnLongDiagonal, 5),
        count(Material::LoneKingAgainstPieces(1, 2), 5),
        count(Material::Unchanged(4, 5), 30),
        count(Material::Unchanged(6, 7), 60),
    ],
    ..ENGLISH
};

/// The international moves on the small board, with the russian draws, as lidraughts plays it.
pub(crate) const BRAZILIAN: RuleSet = RuleSet {
    id: "brazilian",
    capture_separator: 'x',
    precedence: Precedence::MostPieces,
    crowns_in_passing: false,
    ..RUSSIAN
};

/// Sources: the Italian federation's rules (fid.it, chapter 1); dctl, `core/rules/italian.hpp`.
pub(crate) const ITALIAN: RuleSet = RuleSet {
    id: "italian",
    mirrored: true,
    first: Color::White,
    men_capture_kings: false,
    precedence: Precedence::Italian,
    ..ENGLISH
};

/// Sources: the American Pool Checker Association's rules; dctl, `core/rules/pool.hpp`.
pub(crate) const POOL: RuleSet = RuleSet {
    id: "pool",
    men_capture_backward: true,
    flying_kings: true,
    no_progress_moves: 30,
    endgame_counts: &[count(Material::LoneKingAgainstKings(3, 3), 13)],
    ..ENGLISH
};

/// Source: FMJD, Annex 1; its draws are in article 6.
pub(crate) const INTERNATIONAL: RuleSet = RuleSet {
    id: "international",
    geometry: Geometry::Diagonal10,
    starting_rows: (0, 4),
    first: Color::White,
    men_capture_backward: true,
    flying_kings: true,
    precedence: Precedence::MostPieces,
    no_progress_moves: 25,
    endgame_counts: &[
        count(Material::LoneKingAgainstPieces(3, 3), 16),
        count(Material::LoneKingAgainstPieces(1, 2), 5),
    ],
    ..ENGLISH
};
