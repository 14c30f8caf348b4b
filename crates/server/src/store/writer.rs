//! Group commit: the events that arrive while one commit is on its way share the next.

use std::sync::Arc;

use dama_protocol::RoomId;
use tokio::sync::{mpsc, oneshot};

use super::database::Database;
use super::values::Append;
use super::{Result, StoreError};
use crate::event::{Entry, Event};
use crate::json;

const LARGEST_BATCH: usize = 1000;

type Job = (Append, oneshot::Sender<Result<bool>>);

/// The queue needs no bound: a room waits for its event before it sends another.
pub(super) struct Writer(mpsc::UnboundedSender<Job>);

impl Writer {
    pub(super) fn start(database: Arc<Database>) -> Writer {
        let (sender, mut queue) = mpsc::unbounded_channel::<Job>();
        tokio::spawn(async move {
            let mut jobs = Vec::new();
            while queue.recv_many(&mut jobs, LARGEST_BATCH).await > 0 {
                let (batch, replies): (_, Vec<_>) = jobs.drain(..).unzip();
                let added = database.append(batch).await;
                for (index, reply) in replies.into_iter().enumerate() {
                    let _ = reply.send(added.as_ref().map(|all| all[index]).map_err(Clone::clone));
                }
            }
        });
        Writer(sender)
    }

    pub(super) async fn append(&self, room: &RoomId, entry: &Entry) -> Result<bool> {
        let append = Append {
            room: room.clone(),
            seq: entry.seq,
            at: entry.at,
            body: json(&entry.event),
            seats_guest: matches!(entry.event, Event::Joined { .. }),
        };
        let (reply, answer) = oneshot::channel();
        let _ = self.0.send((append, reply));
        let stopped = |_| StoreError::Failed("the writer has stopped".into());
        answer.await.map_err(stopped)?
    }
}
