//! From text to a tree of what was written, before any rule is applied.

mod cursor;
mod lex;
mod notation;
mod split;
mod tag;
mod transcribe;
mod tree;

pub(crate) use notation::Label;
pub(crate) use split::{Cut, Source, next_header, split};
pub(crate) use transcribe::transcribe;
pub(crate) use tree::{Draft, DraftLine, DraftNote, DraftStep, Written};
