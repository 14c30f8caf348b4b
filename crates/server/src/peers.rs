//! The other servers on the same database. Only the log decides a game; signals just say when to
//! read it, and who is connected where.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use dama_protocol::{Presence, RoomId};
use serde::{Deserialize, Serialize};
use tokio::sync::mpsc::UnboundedReceiver;
use tokio::time::{Instant, interval};

use crate::hall::Hall;
use crate::room::Command;
use crate::uptime::BEAT;

const LOST_AFTER: Duration = Duration::from_secs(3);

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

/// Hands each signal to the room that it concerns, and notices servers that fall silent.
pub(crate) async fn listen(hall: Arc<Hall>, mut signals: UnboundedReceiver<Signal>) {
    let mut last_heard = HashMap::<ServerId, Instant>::new();
    let mut ticks = interval(BEAT);
    loop {
        let signal = tokio::select! {
            Some(signal) = signals.recv() => signal,
            _ = ticks.tick() => {
                for (server, _) in last_heard.extract_if(|_, at| at.elapsed() > LOST_AFTER) {
                    tracing::warn!(server, "another server fell silent");
                    hall.tell_all(|| Command::Forget(server));
                }
                continue;
            }
        };
        match signal {
            Signal::Changed { room, seq } => hall.tell(&room, Command::CatchUp { to: seq }),
            Signal::Deleted { room } => hall.tell(&room, Command::CatchUp { to: u32::MAX }),
            Signal::Present { room, report } if report.server != hall.id => {
                last_heard.entry(report.server).or_insert_with(Instant::now);
                hall.tell(&room, Command::Report(report));
            }
            Signal::Alive { server } if server != hall.id => {
                if last_heard.insert(server, Instant::now()).is_none() {
                    hall.tell_all(|| Command::AskPeers);
                }
            }
            Signal::Present { .. } | Signal::Alive { .. } => {}
            Signal::Missed => hall.tell_all(|| Command::Resync),
        }
    }
}
