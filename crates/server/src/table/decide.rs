//! Whether a player may do something now.

use dama_protocol::{Act, Offer, OfferKind, Reason, Refusal, Seat};

use super::Table;
use crate::event::Event;

/// Some hundred games. Past it the running game can still be finished, but nothing more begun.
pub(super) const MOST_EVENTS: u32 = 10_000;

impl Table {
    /// The event that an act makes, where `after` is the last event that its player had seen.
    pub(crate) fn decide(&self, by: Seat, after: u32, act: &Act) -> Result<Event, Refusal> {
        let current = self.latest_bearing_on(by, act)..=self.seq;
        require(current.contains(&after), Reason::Stale)?;
        let is_extra = matches!(
            act,
            Act::Offer { .. } | Act::Say { .. } | Act::Rename { .. }
        );
        require(!is_extra || self.seq < MOST_EVENTS, Reason::RoomWorn)?;
        match act {
            Act::Play { action } => {
                require(self.is_running(), Reason::NotNow)?;
                require(self.round.turn() == by, Reason::NotYourTurn)?;
                let action = self.round.spell(action)?;
                Ok(Event::Played { action })
            }
            Act::Resign => {
                require(self.is_running(), Reason::NotNow).map(|()| Event::Resigned { by })
            }
            &Act::Offer { offer: kind } => self.decide_offer(Offer { by, kind }),
            Act::Accept => self.require_offer_to(by).map(|()| Event::Accepted),
            Act::Decline => self.require_offer_to(by).map(|()| Event::Declined),
            &Act::Say { phrase } => Ok(Event::Said { by, phrase }),
            Act::Rename { name } => Ok(Event::Renamed {
                by,
                name: name.clone(),
            }),
            // The room deletes an open invitation itself; it is no event.
            Act::Withdraw => Err(Reason::NotNow.into()),
        }
    }

    fn latest_bearing_on(&self, by: Seat, act: &Act) -> u32 {
        let latest = &self.latest;
        match act {
            Act::Play { .. } => latest.board,
            Act::Resign | Act::Withdraw => latest.round,
            Act::Offer { .. } => latest.board.max(latest.offer[by]),
            Act::Accept | Act::Decline => latest.board.max(latest.offer[!by]),
            Act::Say { .. } => latest.phrase[by],
            Act::Rename { .. } => latest.name[by],
        }
    }

    fn decide_offer(&self, offer: Offer) -> Result<Event, Refusal> {
        let Offer { by, kind } = offer;
        let possible = match kind {
            OfferKind::Draw => self.is_running(),
            OfferKind::TakeBack => self.is_running() && self.round.has_moved(by),
            OfferKind::Rematch => self.round.outcome.is_some(),
        };
        require(possible, Reason::NotNow)?;
        // Two who ask for the same thing have agreed. Two take-backs are not the same thing.
        if kind != OfferKind::TakeBack && self.offer == Some(Offer { by: !by, kind }) {
            return Ok(Event::Accepted);
        }
        let repeated = match kind {
            OfferKind::Rematch => self.offer == Some(offer),
            _ => self.offered.contains(&offer),
        };
        require(!repeated, Reason::AlreadyOffered)?;
        Ok(Event::Offered { by, kind })
    }

    fn require_offer_to(&self, seat: Seat) -> Result<(), Refusal> {
        require(
            self.offer.is_some_and(|offer| offer.by != seat),
            Reason::NotNow,
        )
    }

    fn is_running(&self) -> bool {
        !self.is_waiting() && self.round.outcome.is_none()
    }
}

fn require(condition: bool, otherwise: Reason) -> Result<(), Refusal> {
    condition.then_some(()).ok_or_else(|| otherwise.into())
}
