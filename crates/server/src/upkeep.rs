//! Work that is done by the clock.

use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::Duration;

use tokio::time::{sleep, timeout};

use crate::hall::Hall;
use crate::mail::Command;
use crate::signal::Signal;
use crate::store::StoreError;
use crate::uptime::BEAT;

const SWEEP: Duration = Duration::from_secs(60);
const LAST_WORDS: Duration = Duration::from_secs(3);

/// Records the uptime, which also shows whether the database answers.
pub(crate) async fn beat(hall: Arc<Hall>) {
    loop {
        hall.store.signal(Signal::Alive { server: hall.id });
        let beaten = async {
            hall.uptime
                .beat(&hall.store, hall.rooms_in_memory() > 0)
                .await?;
            hall.store.keep_listening().await
        };
        let beaten = beaten.await;
        match (hall.healthy.swap(beaten.is_ok(), Ordering::Relaxed), beaten) {
            (true, Err(error)) => {
                tracing::error!(%error, "the database is out of reach");
                // The players see that they are cut off, and their pages stop the clocks.
                hall.tell_all(|| Command::Stop);
            }
            (false, Ok(())) => tracing::info!("the database is back"),
            _ => {}
        }
        sleep(BEAT).await;
    }
}

/// Deletes old invitations, and forgets addresses that have gone quiet.
pub(crate) async fn sweep(hall: Arc<Hall>) {
    let life = hall.limits.invitation_life;
    loop {
        hall.gate.sweep();
        match hall.store.expire(life).await {
            Ok(expired) => {
                for room in expired {
                    hall.tell(&room, Command::CatchUp { to: u32::MAX });
                    hall.store.signal(Signal::Deleted { room });
                }
            }
            Err(error) => tracing::error!(%error, "old invitations were not deleted"),
        }
        sleep(SWEEP.min(life / 4)).await;
    }
}

/// Stops the clocks where they stand, and tells every client to come back.
pub(crate) async fn shut_down(hall: &Hall) -> Result<(), StoreError> {
    let has_games = hall.rooms_in_memory() > 0;
    hall.stop();
    let recorded = hall.uptime.beat(&hall.store, has_games).await;
    let all_gone = async {
        while hall.metrics.connections.get() > 0 {
            sleep(Duration::from_millis(10)).await;
        }
    };
    let _ = timeout(LAST_WORDS, all_gone).await;
    recorded.and(hall.store.close().await)
}
