//! Listening to the other servers on the same database.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use tokio::sync::mpsc::UnboundedReceiver;
use tokio::time::{Instant, interval};

use crate::hall::Hall;
use crate::mail::Command;
use crate::signal::{ServerId, Signal};
use crate::uptime::BEAT;

const LOST_AFTER: Duration = Duration::from_secs(3);

/// Hands each signal to the room that it concerns, and notices servers that fall silent.
pub(crate) async fn listen(hall: Arc<Hall>, mut signals: UnboundedReceiver<Signal>) {
    let mut last_heard = HashMap::<ServerId, Instant>::new();
    let mut ticks = interval(BEAT);
    loop {
        let signal = tokio::select! {
            Some(signal) = signals.recv() => signal,
            _ = ticks.tick() => {
                for (server, _) in last_heard.extract_if(|_, at| at.elapsed() > LOST_AFTER) {
                    tracing::warn!(%server, "another server fell silent");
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
