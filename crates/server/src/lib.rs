//! Serves the page.

mod page;

use std::io;

use axum::Router;
use axum::routing::get;
use tokio::net::TcpListener;

pub use page::Files;

/// Serves until `stop` completes.
pub async fn serve(
    listener: TcpListener,
    page: Files,
    stop: impl Future<Output = ()> + Send + 'static,
) -> io::Result<()> {
    let routes = Router::new()
        .route("/healthz", get("ok\n"))
        .merge(page::routes(page));
    axum::serve(listener, routes)
        .with_graceful_shutdown(stop)
        .await
}
