//! A room in memory: one task that takes commands in turn. On any failure it sends everyone away
//! and ends, so that whoever comes back finds the room as the database has it.

mod audience;
mod log;

use std::sync::Arc;
use std::time::Duration;

use dama_protocol::{Act, Presence, Reason, Refusal, RoomId, Seat, ServerMessage, Welcome};
use tokio::sync::mpsc::UnboundedReceiver;
use tokio::time::{Instant, timeout_at};

use crate::event::Event;
use crate::hall::Hall;
use crate::mail::{Command, Inbox, MemberId, Outgoing, Visitor};
use crate::signal::{Report, Signal};
use crate::table::Table;
use audience::{Audience, Member};

struct Room {
    hall: Arc<Hall>,
    id: RoomId,
    table: Table,
    audience: Audience,
    /// What the audience was last told, and what the other servers were.
    published: u32,
    shown: Presence,
    reported: Option<Presence>,
}

/// Sends a visitor in, and brings the room into memory if it is not there.
pub(crate) fn enter(hall: &Arc<Hall>, id: &RoomId, visitor: Visitor) -> Result<Inbox, Refusal> {
    hall.enter(id, visitor, |inbox| {
        tokio::spawn(run(hall.clone(), id.clone(), inbox));
    })
}

async fn run(hall: Arc<Hall>, id: RoomId, mut inbox: UnboundedReceiver<Command>) {
    let mut outboxes = Vec::new();
    let ended = match log::load(&hall, &id).await {
        Ok(table) => {
            let mut room = Room::new(hall.clone(), id.clone(), table);
            let ended = room.serve(&mut inbox).await;
            outboxes.extend(room.audience.members.drain(..).map(|member| member.outbox));
            room.show_presence();
            ended
        }
        Err(refusal) => Err(refusal),
    };
    let Err(refusal) = ended else { return };
    hall.close_room(&id, || true);
    while let Ok(command) = inbox.try_recv() {
        if let Command::Enter(visitor) = command {
            outboxes.push(visitor.outbox);
        }
    }
    for outbox in outboxes {
        let _ = outbox.try_send(Outgoing::Close(refusal.clone()));
    }
}

impl Room {
    fn new(hall: Arc<Hall>, id: RoomId, table: Table) -> Room {
        Room {
            hall,
            id,
            table,
            audience: Audience::default(),
            published: 0,
            shown: Presence::default(),
            reported: None,
        }
    }

    /// Returns when the room has been idle long enough to leave memory.
    async fn serve(&mut self, inbox: &mut UnboundedReceiver<Command>) -> Result<(), Refusal> {
        let idle_room = self.hall.limits.idle_room;
        let mut idle_at = Instant::now() + idle_room;
        loop {
            let time_left = self.table.time_left(self.hall.uptime.now());
            let flag_at = time_left.map(|left| Instant::now() + Duration::from_millis(left.into()));
            let in_use = flag_at.is_some() || !self.audience.members.is_empty();
            match timeout_at(flag_at.unwrap_or(idle_at), inbox.recv()).await {
                // Boxed, so that thousands of waiting rooms do not each hold space for it.
                Ok(command) => Box::pin(self.obey(command.unwrap_or(Command::Stop))).await?,
                Err(_) if in_use => drop(Box::pin(self.check_flag()).await?),
                Err(_) if self.hall.close_room(&self.id, || inbox.is_empty()) => return Ok(()),
                Err(_) => {}
            }
            // News from other servers does not keep an empty room here.
            if in_use || !self.audience.members.is_empty() {
                idle_at = Instant::now() + idle_room;
            }
            self.publish();
            self.show_presence();
        }
    }

    async fn obey(&mut self, command: Command) -> Result<(), Refusal> {
        match command {
            Command::Enter(visitor) => {
                let seated = self.seat(&visitor).await;
                if let Err(refusal) = seated.clone().and_then(|seat| self.admit(&visitor, seat)) {
                    let _ = visitor.outbox.try_send(Outgoing::Close(refusal));
                }
                seated?;
            }
            Command::Act { from, after, act } => self.answer(from, after, &act).await?,
            Command::Responsive(id, responsive) => {
                if let Some(member) = self.audience.member(id) {
                    member.responsive = responsive;
                }
            }
            Command::Leave(id) => self.audience.remove(id),
            Command::CatchUp { to } if to > self.table.seq() => self.catch_up().await?,
            Command::CatchUp { .. } => {}
            Command::Resync => {
                self.catch_up().await?;
                // Even with no new event, the clocks may have stood still.
                self.send_news();
                self.audience.forget_other_servers();
                self.reported = None;
            }
            Command::Report(report) => {
                self.audience.note(report.server, report.presence);
                if report.asks {
                    self.report(false);
                }
            }
            Command::AskPeers => self.reported = None,
            Command::Forget(server) => self.audience.note(server, Presence::default()),
            Command::Stop => return Err(Reason::Unavailable.into()),
        }
        Ok(())
    }

    /// The visitor's seat, which is the guest's if that is still free.
    async fn seat(&mut self, visitor: &Visitor) -> Result<Option<Seat>, Refusal> {
        self.catch_up().await?;
        while self.table.is_waiting() && self.table.seat_of(&visitor.key).is_none() {
            let (key, name) = (visitor.key.clone(), visitor.name.clone());
            self.commit(Event::Joined { key, name }, self.hall.uptime.now())
                .await?;
        }
        self.publish();
        Ok(self.table.seat_of(&visitor.key))
    }

    fn admit(&mut self, visitor: &Visitor, seat: Option<Seat>) -> Result<(), Refusal> {
        if seat.is_none() && self.audience.everywhere().watchers >= self.hall.limits.watchers {
            return Err(Reason::TooManyWatchers.into());
        }
        self.audience.members.push(Member {
            id: visitor.id,
            seat,
            outbox: visitor.outbox.clone(),
            responsive: true,
        });
        let welcome = ServerMessage::Welcome(Welcome {
            room: self.id.clone(),
            seat,
            terms: self.table.terms,
            code: self.table.open_code(),
            base: visitor.base.clone(),
        });
        let state = ServerMessage::State(self.table.whole(self.hall.uptime.now()));
        self.audience.tell(visitor.id, &welcome);
        self.audience.tell(visitor.id, &state);
        if !self.show_presence() {
            self.audience
                .tell(visitor.id, &ServerMessage::Presence(self.shown));
        }
        Ok(())
    }

    async fn answer(&mut self, from: MemberId, after: u32, act: &Act) -> Result<(), Refusal> {
        let answer = match self.audience.member(from).map(|member| member.seat) {
            Some(Some(seat)) => self.act(seat, after, act).await?,
            Some(None) => ServerMessage::Refused(Reason::NotSeated.into()),
            None => return Ok(()),
        };
        if let ServerMessage::Refused(refusal) = &answer {
            self.hall.metrics.count_refusal(refusal.reason);
        }
        self.publish();
        self.audience.tell(from, &answer);
        Ok(())
    }

    async fn act(&mut self, seat: Seat, after: u32, act: &Act) -> Result<ServerMessage, Refusal> {
        if *act == Act::Withdraw && self.hall.store.withdraw(&self.id).await? {
            let room = self.id.clone();
            self.hall.store.signal(Signal::Deleted { room });
            return Err(Reason::NotFound.into());
        }
        loop {
            let now = self.check_flag().await?;
            let event = match self.table.decide(seat, after, act) {
                Ok(event) => event,
                Err(refusal) => return Ok(ServerMessage::Refused(refusal)),
            };
            if self.commit(event, now).await? {
                let seq = self.table.seq();
                return Ok(ServerMessage::Ack { seq });
            }
        }
    }

    /// Ends the game if its clock has run out. Returns a moment at which no running clock had.
    async fn check_flag(&mut self) -> Result<i64, Refusal> {
        loop {
            let now = self.hall.uptime.now();
            if self.table.time_left(now) != Some(0) {
                return Ok(now);
            }
            self.commit(Event::TimedOut, now).await?;
        }
    }

    async fn commit(&mut self, event: Event, at: i64) -> Result<bool, Refusal> {
        log::commit(&self.hall, &self.id, &mut self.table, event, at).await
    }

    async fn catch_up(&mut self) -> Result<(), Refusal> {
        log::catch_up(&self.hall, &self.id, &mut self.table).await
    }

    fn publish(&mut self) {
        if self.published != self.table.seq() {
            self.send_news();
        }
    }

    fn send_news(&mut self) {
        self.published = self.table.seq();
        let news = self.table.news(self.hall.uptime.now());
        self.audience.tell_all(&ServerMessage::State(news));
    }

    /// Returns whether there was a change to tell the audience of.
    fn show_presence(&mut self) -> bool {
        if self.reported != Some(self.audience.here()) {
            self.report(self.reported.is_none());
        }
        let presence = self.audience.everywhere();
        let changed = std::mem::replace(&mut self.shown, presence) != presence;
        if changed {
            self.audience.tell_all(&ServerMessage::Presence(presence));
        }
        changed
    }

    fn report(&mut self, asks: bool) {
        let (server, presence) = (self.hall.id, self.audience.here());
        let report = Report {
            server,
            presence,
            asks,
        };
        let room = self.id.clone();
        self.hall.store.signal(Signal::Present { room, report });
        self.reported = Some(presence);
    }
}
