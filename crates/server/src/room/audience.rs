//! Everyone who is connected to a room, here or through another server.

use axum::extract::ws::Utf8Bytes;
use dama_protocol::{BySeat, Presence, Seat, ServerMessage};

use crate::json;
use crate::mail::{MemberId, Outbox, Outgoing};
use crate::signal::ServerId;

pub(super) struct Member {
    pub(super) id: MemberId,
    pub(super) seat: Option<Seat>,
    pub(super) outbox: Outbox,
    /// Whether it answers pings.
    pub(super) responsive: bool,
}

#[derive(Default)]
pub(super) struct Audience {
    pub(super) members: Vec<Member>,
    elsewhere: Vec<(ServerId, Presence)>,
}

impl Audience {
    pub(super) fn member(&mut self, id: MemberId) -> Option<&mut Member> {
        self.members.iter_mut().find(|member| member.id == id)
    }

    pub(super) fn remove(&mut self, id: MemberId) {
        self.members.retain(|member| member.id != id);
    }

    pub(super) fn tell(&mut self, id: MemberId, message: &ServerMessage) {
        self.send(message, |member| member.id == id);
    }

    pub(super) fn tell_all(&mut self, message: &ServerMessage) {
        self.send(message, |_| true);
    }

    fn send(&mut self, message: &ServerMessage, to: impl Fn(&Member) -> bool) {
        let text = Utf8Bytes::from(json(message));
        let taken = |member: &Member| member.outbox.try_send(Outgoing::Text(text.clone())).is_ok();
        self.members.retain(|member| !to(member) || taken(member));
    }

    pub(super) fn note(&mut self, server: ServerId, presence: Presence) {
        self.elsewhere.retain(|&(other, _)| other != server);
        if presence != Presence::default() {
            self.elsewhere.push((server, presence));
        }
    }

    pub(super) fn forget_other_servers(&mut self) {
        self.elsewhere.clear();
    }

    pub(super) fn here(&self) -> Presence {
        let sits = |seat| move |member: &Member| member.responsive && member.seat == Some(seat);
        let watchers = self.members.iter().filter(|member| member.seat.is_none());
        Presence {
            here: BySeat::from_fn(|seat| self.members.iter().any(sits(seat))),
            watchers: watchers.count() as u32,
        }
    }

    pub(super) fn everywhere(&self) -> Presence {
        self.elsewhere
            .iter()
            .fold(self.here(), |sum, (_, other)| Presence {
                here: BySeat::from_fn(|seat| sum.here[seat] || other.here[seat]),
                watchers: sum.watchers.saturating_add(other.watchers),
            })
    }
}

#[cfg(test)]
mod tests {
    use tokio::sync::mpsc;

    use super::*;

    #[test]
    fn a_reader_that_falls_behind_is_dropped_and_the_others_miss_nothing() {
        let mut audience = Audience::default();
        let [mut quick, _slow] = [1, 2].map(|id| {
            let (outbox, reader) = mpsc::channel(4);
            audience.members.push(Member {
                id,
                seat: None,
                outbox,
                responsive: true,
            });
            reader
        });
        for sent in 1..=10 {
            audience.tell_all(&ServerMessage::Ping);
            assert!(quick.try_recv().is_ok());
            assert_eq!(audience.member(2).is_some(), sent <= 4);
        }
    }
}
