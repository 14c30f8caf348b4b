//! `dama serve`

use std::io::{ErrorKind, Write};

use anyhow::{Result, anyhow};
use tokio::net::TcpListener;

use crate::output::Out;
use crate::page;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The address to listen on; 0.0.0.0 lets in other devices
    #[arg(long, default_value = "127.0.0.1")]
    host: String,
    /// The port to listen on; 0 takes any free one
    #[arg(long, value_name = "N", default_value_t = 8080)]
    port: u16,
}

#[tokio::main]
pub(crate) async fn run(Args { host, port }: Args, out: &mut Out) -> Result<()> {
    let listener = TcpListener::bind((&*host, port)).await;
    let listener = listener.map_err(|error| match error.kind() {
        ErrorKind::AddrInUse => {
            anyhow!("port {port} is already in use; choose another with --port")
        }
        _ => anyhow!("cannot listen on {host}, port {port}: {error}"),
    })?;
    writeln!(out, "Dama is at http://{}/", listener.local_addr()?)?;
    let stop = async { tokio::signal::ctrl_c().await.unwrap_or_default() };
    Ok(dama_server::serve(listener, page::FILES, stop).await?)
}
