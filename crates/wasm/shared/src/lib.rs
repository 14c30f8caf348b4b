//! What the page's doors have in common: a game comes in as text, and answers go out as JSON.

mod json;
mod line;

pub use json::{Json, ToJson};
pub use line::{Fault, Line};
