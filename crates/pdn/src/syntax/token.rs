//! What the lexer cuts text into.

use std::fmt;
use std::ops::Range;

use smallvec::SmallVec;

use crate::score::Points;

/// A square's name, before a board gives it a meaning.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Label {
    Number(u16),
    /// File and rank, both from 0.
    Algebraic(u8, u8),
}

pub(crate) type Labels = SmallVec<[Label; 4]>;

impl fmt::Display for Label {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Number(number) => write!(out, "{number}"),
            Self::Algebraic(file, rank) => write!(out, "{}{}", char::from(b'a' + file), rank + 1),
        }
    }
}

#[derive(Debug)]
pub(super) enum Kind {
    Tag(Box<(String, String)>),
    Number(u32),
    Move {
        labels: Labels,
        capture: bool,
    },
    Huff(Label),
    Compel,
    Setup(String),
    Mark(String),
    Glyph(u16),
    Comment(String),
    UnclosedComment(String),
    Open,
    Close,
    /// `None` is the star of an unfinished game.
    Result(Option<Points>),
    Word,
}

#[derive(Debug)]
pub(super) struct Token {
    pub kind: Kind,
    pub span: Range<usize>,
}
