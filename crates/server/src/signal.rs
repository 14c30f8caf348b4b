//! What the servers on one database tell each other. Only the log decides a game; signals just say
//! when to read it, and who is connected where.

use dama_protocol::{Presence, RoomId};
use serde::{Deserialize, Serialize};

/// Drawn at random when a server starts.
pub(crate) type ServerId = u64;

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Signal {
    Changed {
        room: RoomId,
        seq: u32,
    },
    Deleted {
        room: RoomId,
    },
    Present {
        room: RoomId,
        report: Report,
    },
    Alive {
        server: ServerId,
    },
    /// Raised by the store itself: signals may have been missed.
    #[serde(skip)]
    Missed,
}

/// Who is connected to a room through one server.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Report {
    pub(crate) server: ServerId,
    pub(crate) presence: Presence,
    /// Whether the others should answer with their own.
    pub(crate) asks: bool,
}
