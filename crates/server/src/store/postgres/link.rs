//! A connection to PostgreSQL that is made again whenever it has failed.

use std::future::poll_fn;
use std::sync::Arc;
use std::time::Duration;

use tokio::sync::{Mutex, mpsc::UnboundedSender};
use tokio::time::timeout;
use tokio_postgres::types::{ToSql, Type};
use tokio_postgres::{AsyncMessage, Client, Config, NoTls, Row};

use crate::signal::Signal;
use crate::store::{Result, StoreError};

const PATIENCE: Duration = Duration::from_secs(10);

pub(super) type Parameter<'a> = (&'a (dyn ToSql + Sync), Type);

pub(super) struct Link {
    config: Config,
    /// Where signals go, on the connection that listens for them.
    heard: Option<UnboundedSender<Signal>>,
    client: Mutex<Option<Arc<Client>>>,
}

impl Link {
    pub(super) fn new(config: &Config, heard: Option<UnboundedSender<Signal>>) -> Link {
        Link {
            config: config.clone(),
            heard,
            client: Mutex::default(),
        }
    }

    pub(super) async fn query(&self, sql: &str, parameters: &[Parameter<'_>]) -> Result<Vec<Row>> {
        let client = in_time(self.client()).await?;
        let rows = in_time(async { Ok(client.query_typed(sql, parameters).await?) }).await;
        if rows.is_err() {
            let mut current = self.client.lock().await;
            current.take_if(|current| Arc::ptr_eq(current, &client));
        }
        rows
    }

    async fn client(&self) -> Result<Arc<Client>> {
        let mut current = self.client.lock().await;
        if let Some(client) = current.as_ref().filter(|client| !client.is_closed()) {
            return Ok(client.clone());
        }
        let client = connect(&self.config, self.heard.clone()).await?;
        if let Some(heard) = &self.heard {
            client.batch_execute("LISTEN dama").await?;
            let _ = heard.send(Signal::Missed);
        }
        Ok(current.insert(Arc::new(client)).clone())
    }
}

pub(super) async fn connect(
    config: &Config,
    heard: Option<UnboundedSender<Signal>>,
) -> Result<Client> {
    let (client, mut connection) = in_time(async { Ok(config.connect(NoTls).await?) }).await?;
    tokio::spawn(async move {
        while let Some(Ok(message)) = poll_fn(|context| connection.poll_message(context)).await {
            // A newer server may send kinds of signal that this one does not know.
            if let (AsyncMessage::Notification(notice), Some(heard)) = (message, &heard)
                && let Ok(signal) = serde_json::from_str(notice.payload())
            {
                let _ = heard.send(signal);
            }
        }
    });
    Ok(client)
}

async fn in_time<T>(work: impl Future<Output = Result<T>>) -> Result<T> {
    let silent = |_| StoreError::Failed("the database did not answer in 10 seconds".into());
    timeout(PATIENCE, work).await.map_err(silent)?
}
