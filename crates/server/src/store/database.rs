//! One face for both databases, so that all but the hottest statement is written once.

use dama_protocol::RoomId;
use tokio::sync::mpsc::UnboundedSender;

use super::postgres::Postgres;
use super::sqlite::Sqlite;
use super::{Result, Storage, damaged};
use crate::signal::Signal;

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

pub(super) enum Database {
    Sqlite(Sqlite),
    Postgres(Box<Postgres>),
}

impl Database {
    pub(super) async fn open(
        storage: &Storage,
        heard: UnboundedSender<Signal>,
    ) -> Result<Database> {
        Ok(match storage {
            Storage::Sqlite(path) => Database::Sqlite(Sqlite::open(path, heard)?),
            Storage::Postgres(url) => Database::Postgres(Postgres::open(url, heard).await?.into()),
        })
    }

    /// Runs one statement as a transaction. `$1` stands for the first value.
    pub(super) async fn query(&self, sql: &'static str, values: Vec<Value>) -> Result<Vec<Row>> {
        match self {
            Database::Sqlite(sqlite) => sqlite.query(sql, values).await,
            Database::Postgres(postgres) => postgres.query(sql, values).await,
        }
    }

    /// Commits at most one event for each room, and says of each whether it went in.
    pub(super) async fn append(&self, batch: Vec<Append>) -> Result<Vec<bool>> {
        match self {
            Database::Sqlite(sqlite) => sqlite.append(batch).await,
            Database::Postgres(postgres) => postgres.append(batch).await,
        }
    }

    pub(super) fn signal(&self, signal: Signal) {
        if let Database::Postgres(postgres) = self {
            postgres.signal(signal);
        }
    }

    pub(super) async fn keep_listening(&self) -> Result<()> {
        match self {
            Database::Sqlite(sqlite) => sqlite.notice_other_writers().await,
            Database::Postgres(postgres) => postgres.keep_listening().await,
        }
    }

    pub(super) async fn close(&self) -> Result<()> {
        match self {
            Database::Sqlite(sqlite) => sqlite.checkpoint().await,
            Database::Postgres(_) => Ok(()),
        }
    }
}
