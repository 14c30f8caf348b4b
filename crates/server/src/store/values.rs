//! What goes into either database, and what comes out.

use dama_protocol::RoomId;

use super::{Result, damaged};

pub(super) enum Value {
    Number(i64),
    Text(String),
}

impl From<&str> for Value {
    fn from(text: &str) -> Value {
        Value::Text(text.to_owned())
    }
}

impl From<u32> for Value {
    fn from(number: u32) -> Value {
        Value::Number(number.into())
    }
}

pub(super) struct Row(pub(super) Vec<Value>);

impl Row {
    pub(super) fn number(&self, column: usize) -> Result<i64> {
        match self.0.get(column) {
            Some(&Value::Number(number)) => Ok(number),
            _ => Err(damaged("a number is missing")),
        }
    }

    pub(super) fn text(&self, column: usize) -> Result<&str> {
        match self.0.get(column) {
            Some(Value::Text(text)) => Ok(text),
            _ => Err(damaged("a text is missing")),
        }
    }
}

/// An event on its way into a room's log.
pub(super) struct Append {
    pub(super) room: RoomId,
    pub(super) seq: u32,
    pub(super) at: i64,
    pub(super) body: String,
    /// The room then stops being an open invitation.
    pub(super) seats_guest: bool,
}
