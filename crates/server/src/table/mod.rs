//! A room as its log makes it. Nothing here waits, stores or sends: `decide` turns an act into an
//! event, and `apply` takes an event once it is committed.

mod decide;
mod round;
#[cfg(test)]
mod tests;

use dama_protocol::{BySeat, Code, Name, Offer, OfferKind, Said, Seat, State, Terms};

use crate::event::{Entry, Event, Opening};
use crate::keys::SeatKey;
use round::Round;

pub(crate) struct Table {
    pub(crate) terms: Terms,
    code: Code,
    players: BySeat<Option<Player>>,
    seq: u32,
    round_number: u32,
    round: Round,
    score: BySeat<f32>,
    offer: Option<Offer>,
    /// The offers made since the board last changed.
    offered: Vec<Offer>,
    said: Option<Said>,
    latest: Latest,
    /// How many actions have stood untouched since `news` was last called.
    kept: usize,
}

struct Player {
    key: SeatKey,
    name: Name,
}

/// The number of the latest event of each kind. An act that has not seen the events that bear on
/// it is late or resent; other events, such as a phrase that crosses a move, do not hinder it.
#[derive(Default)]
struct Latest {
    round: u32,
    board: u32,
    offer: BySeat<u32>,
    phrase: BySeat<u32>,
    name: BySeat<u32>,
}

impl Table {
    pub(crate) fn new(opening: Opening) -> Table {
        let Opening {
            terms,
            code,
            key,
            name,
        } = opening;
        Table {
            terms,
            code,
            players: BySeat {
                host: Some(Player { key, name }),
                guest: None,
            },
            seq: 0,
            round_number: 1,
            round: Round::new(&terms, terms.side.into()),
            score: BySeat::default(),
            offer: None,
            offered: Vec::new(),
            said: None,
            latest: Latest::default(),
            kept: 0,
        }
    }

    pub(crate) fn seq(&self) -> u32 {
        self.seq
    }

    pub(crate) fn is_waiting(&self) -> bool {
        self.players.guest.is_none()
    }

    pub(crate) fn open_code(&self) -> Option<Code> {
        self.is_waiting().then(|| self.code.clone())
    }

    pub(crate) fn seat_of(&self, key: &SeatKey) -> Option<Seat> {
        let holds = |&seat: &Seat| self.players[seat].as_ref().is_some_and(|p| p.key == *key);
        [Seat::Host, Seat::Guest].into_iter().find(holds)
    }

    /// Why the round has ended, if it has.
    pub(crate) fn ending(&self) -> Option<&str> {
        Some(&self.round.outcome.as_ref()?.reason)
    }

    /// The milliseconds on the clock that is running.
    pub(crate) fn time_left(&self, now: i64) -> Option<u32> {
        let clock = self.round.clock(now)?;
        Some(clock.left[clock.running?])
    }

    /// Fails only on a log that this program did not write.
    pub(crate) fn apply(&mut self, Entry { seq, at, event }: Entry) -> Result<(), String> {
        if seq != self.seq + 1 {
            return Err(format!("event {} is missing", self.seq + 1));
        }
        self.seq = seq;
        match event {
            Event::Joined { key, name } => self.players.guest = Some(Player { key, name }),
            Event::Played { action } => {
                let mover = self.round.turn();
                let played = self.round.play(&action, at);
                played.map_err(|why| format!("event {seq}: {why}"))?;
                // A draw may be offered along with one's move; the other's move declines it.
                let own_draw = |offer: &Offer| (offer.by, offer.kind) == (mover, OfferKind::Draw);
                let standing = self.offer.filter(own_draw);
                self.board_changed();
                self.offer = standing.filter(|_| self.round.outcome.is_none());
            }
            Event::Resigned { by } => self.forfeit(by, "resignation", at),
            Event::TimedOut => self.forfeit(self.round.turn(), "time", at),
            Event::Offered { by, kind } => {
                self.offer = Some(Offer { by, kind });
                self.offered.extend(self.offer);
                self.latest.offer[by] = seq;
            }
            Event::Accepted => {
                let offer = self.offer.ok_or(format!("event {seq} accepts no offer"))?;
                self.fulfil(offer, at);
            }
            Event::Declined => self.offer = None,
            Event::Said { by, phrase } => {
                self.said = Some(Said { seq, by, phrase });
                self.latest.phrase[by] = seq;
            }
            Event::Renamed { by, name } => {
                if let Some(player) = &mut self.players[by] {
                    player.name = name;
                }
                self.latest.name[by] = seq;
            }
        }
        Ok(())
    }

    fn forfeit(&mut self, loser: Seat, reason: &str, at: i64) {
        self.round.end(Some(self.round.side_of(!loser)), reason, at);
        self.board_changed();
    }

    fn fulfil(&mut self, offer: Offer, at: i64) {
        match offer.kind {
            OfferKind::Draw => self.round.end(None, "agreement", at),
            OfferKind::TakeBack => self.round.take_back(offer.by, at),
            OfferKind::Rematch => {
                self.score = BySeat::from_fn(|seat| self.score[seat] + self.round.points(seat));
                self.round = Round::new(&self.terms, !self.round.host_side);
                self.round_number += 1;
                self.latest.round = self.seq;
            }
        }
        self.board_changed();
    }

    fn board_changed(&mut self) {
        self.latest.board = self.seq;
        self.kept = self.kept.min(self.round.length());
        self.offer = None;
        self.offered.clear();
    }

    /// The state for someone who has just come in.
    pub(crate) fn whole(&self, now: i64) -> State {
        self.state(0, now)
    }

    /// The state for those who have had all earlier news.
    pub(crate) fn news(&mut self, now: i64) -> State {
        let kept = std::mem::replace(&mut self.kept, self.round.length());
        self.state(kept, now)
    }

    fn state(&self, kept: usize, now: i64) -> State {
        State {
            seq: self.seq,
            round: self.round_number,
            host_side: self.round.host_side.into(),
            names: BySeat::from_fn(|seat| Some(self.players[seat].as_ref()?.name.clone())),
            kept: kept as u32,
            actions: self.round.actions_from(kept),
            outcome: self.round.outcome.clone(),
            clock: self.round.clock(now),
            score: self.score,
            offer: self.offer,
            said: self.said,
        }
    }
}
