//! The server's log, on standard error: plain lines for a person, JSON lines for anything else.

use std::io::{self, IsTerminal, Write};
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::thread;
use std::time::Duration;

const MOST_WAITING: usize = 4096;

/// Lines go out on a thread of their own, and are dropped if nobody reads: games never wait on them.
#[derive(Clone)]
struct Queue(SyncSender<Option<Vec<u8>>>);

impl Write for Queue {
    fn write(&mut self, line: &[u8]) -> io::Result<usize> {
        let _ = self.0.try_send(Some(line.to_vec()));
        Ok(line.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// Dropping it gives the last lines a moment to be written.
pub(super) struct Logs {
    queue: Queue,
    written: Receiver<()>,
}

impl Drop for Logs {
    fn drop(&mut self) {
        let _ = self.queue.0.try_send(None);
        let _ = self.written.recv_timeout(Duration::from_secs(1));
    }
}

pub(super) fn start() -> Logs {
    let (sender, lines) = mpsc::sync_channel::<Option<Vec<u8>>>(MOST_WAITING);
    let (done, written) = mpsc::channel();
    thread::spawn(move || {
        while let Ok(Some(line)) = lines.recv() {
            let _ = io::stderr().write_all(&line);
        }
        done.send(())
    });
    let queue = Queue(sender);
    let writer = queue.clone();
    let format = tracing_subscriber::fmt().with_target(false);
    let format = format.with_writer(move || writer.clone());
    match io::stderr().is_terminal() {
        true => format.init(),
        false => format.json().flatten_event(true).init(),
    }
    Logs { queue, written }
}
