//! The endgame tables that the program and the page come with.

use std::sync::{Arc, OnceLock};

use anyhow::Result;
use dama_rules::Variant;
use dama_tablebase::{Tables, bundled_pieces};

pub(crate) fn solve(variant: Variant) -> Result<Tables> {
    Ok(Tables::built(variant, bundled_pieces(variant))?)
}

/// The same, kept for all later callers.
pub(crate) fn shared(variant: Variant) -> Result<Arc<Tables>> {
    static SOLVED: [OnceLock<Arc<Tables>>; Variant::ALL.len()] =
        [const { OnceLock::new() }; Variant::ALL.len()];
    let solved = &SOLVED[variant as usize];
    if let Some(tables) = solved.get() {
        return Ok(tables.clone());
    }
    let tables = solve(variant)?;
    Ok(solved.get_or_init(|| Arc::new(tables)).clone())
}
