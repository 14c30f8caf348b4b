//! The spelling of actions: `11-15`, `22x15x8`, `huff:22` and `compel`.

use super::{excerpt, plain};
use crate::{Route, Square, Variant};

pub(crate) const HUFF: &str = "huff";
pub(crate) const COMPEL: &str = "compel";
/// The longest capture on any board takes about 150 bytes.
const LONGEST_MOVE: usize = 400;

/// What a piece of text says, before it is held against a position.
pub(crate) enum MoveText {
    Squares {
        squares: Vec<Square>,
        marked_as_capture: bool,
    },
    Huff(Option<Square>),
    Compel,
    /// It has the form of a move, but this is no square of the board.
    NoSuchSquare(String),
    Unreadable,
}

impl MoveText {
    pub(crate) fn parse(variant: Variant, text: &str) -> MoveText {
        if text.len() > LONGEST_MOVE {
            return MoveText::Unreadable;
        }
        let text = plain(text);
        let text = text.trim();
        if text == COMPEL {
            return MoveText::Compel;
        }
        let huffed = text.strip_prefix(HUFF);
        let Some(names) = split_names(huffed.unwrap_or(text)) else {
            return MoveText::Unreadable;
        };
        let mut squares = Vec::with_capacity(names.len());
        for name in names {
            let Some(square) = variant.parse_plain_square(name) else {
                return MoveText::NoSuchSquare(excerpt(name));
            };
            squares.push(square);
        }
        match (huffed, squares.len()) {
            (Some(_), 0 | 1) => MoveText::Huff(squares.pop()),
            (None, 2..) => MoveText::Squares {
                squares,
                marked_as_capture: text.contains(['x', ':']),
            },
            _ => MoveText::Unreadable,
        }
    }
}

/// Splits `22x15x8`, or `a3b4` with no separator, into the names of squares.
fn split_names(text: &str) -> Option<Vec<&str>> {
    let is_separator = |c: char| matches!(c, '-' | 'x' | ':') || c.is_whitespace();
    let mut names = Vec::new();
    for mut rest in text.split(is_separator) {
        while !rest.is_empty() {
            let digits = rest
                .strip_prefix(|c: char| c.is_ascii_lowercase())
                .unwrap_or(rest);
            let after = digits.trim_start_matches(|c: char| c.is_ascii_digit());
            if after.len() == digits.len() {
                return None;
            }
            names.push(&rest[..rest.len() - after.len()]);
            rest = after;
        }
    }
    Some(names)
}

impl Route {
    /// The whole route, as in `11-15` or `22x15x8`.
    pub fn text(&self, variant: Variant) -> String {
        let separator = if self.captured.is_empty() {
            '-'
        } else {
            variant.rule_set().capture_separator
        };
        let names: Vec<String> = self
            .squares
            .iter()
            .map(|&square| variant.square_name(square))
            .collect();
        names.join(separator.encode_utf8(&mut [0; 4]))
    }
}
