//! The squares that a move passes through, recovered when a person needs them.

use std::{cmp::Reverse, collections::BTreeSet};

use super::{Board, Jumper};
use crate::{Move, Position, Square, Squares, Variant};

/// Real positions have a handful of routes for one move; a set-up board can have millions.
const MOST_ROUTES: usize = 64;

/// Whether a route is a finished capture, and its precedence.
type Rank = (bool, u64);

/// One way to play a move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Route {
    /// The starting square, then each square landed on.
    pub squares: Vec<Square>,
    /// The piece taken by each jump, in order; empty for a plain move.
    pub captured: Vec<Square>,
}

impl Route {
    /// The routes of a move that precedence allows, nearest landings first.
    pub(crate) fn all(variant: Variant, position: &Position, played: Move) -> Vec<Route> {
        let mut found = Tracer::trace(variant, position, played, &[], MOST_ROUTES);
        crate::sorting::sort_by_key(&mut found, |&(rank, _)| Reverse(rank));
        let best = found.first().map(|&(rank, _)| rank);
        found
            .into_iter()
            .filter(|&(rank, _)| Some(rank) == best)
            .map(|(_, route)| route)
            .collect()
    }

    /// Whether a route of the move stops on these squares, in order, between its ends.
    pub(crate) fn passes(
        variant: Variant,
        position: &Position,
        played: Move,
        stops: &[Square],
    ) -> bool {
        stops.is_empty() || !Tracer::trace(variant, position, played, stops, 1).is_empty()
    }
}

struct Tracer {
    board: Board,
    played: Move,
    limit: usize,
    route: Route,
    found: Vec<(Rank, Route)>,
    dead_ends: BTreeSet<(Jumper, usize)>,
}

impl Tracer {
    fn trace(
        variant: Variant,
        position: &Position,
        played: Move,
        stops: &[Square],
        limit: usize,
    ) -> Vec<(Rank, Route)> {
        if !played.is_capture() {
            let route = Route {
                squares: vec![played.from, played.to],
                captured: Vec::new(),
            };
            return if stops.is_empty() {
                vec![((true, 0), route)]
            } else {
                Vec::new()
            };
        }
        let (board, jumper) = Board::new(variant.rule_set(), position).lift(played.from);
        let route = Route {
            squares: vec![played.from],
            captured: Vec::new(),
        };
        let mut tracer = Tracer {
            board,
            played,
            limit,
            route,
            found: Vec::new(),
            dead_ends: BTreeSet::new(),
        };
        tracer.follow(&jumper, stops);
        tracer.found
    }

    fn follow(&mut self, jumper: &Jumper, stops: &[Square]) {
        if jumper.captured == self.played.captured.0 {
            if stops.is_empty() && self.board.finish(self.played.from, jumper) == self.played {
                let rank = (self.is_finished(jumper), self.board.rank(jumper));
                self.found.push((rank, self.route.clone()));
            }
            return;
        }
        let state = (*jumper, stops.len());
        if self.dead_ends.contains(&state) {
            return;
        }
        let stops = match stops {
            [next, rest @ ..] if jumper.captured != 0 && next.bit() == jumper.at => rest,
            _ => stops,
        };
        let found_before = self.found.len();
        for direction in 0..4 {
            let Some((victim, landings)) = self.board.jump(jumper, direction) else {
                continue;
            };
            if victim & self.played.captured.0 == 0 {
                continue;
            }
            let mut landings: Vec<Square> = Squares(landings).collect();
            crate::sorting::sort_by_key(&mut landings, |at| {
                at.index().abs_diff(Square::lowest(victim).index())
            });
            for at in landings {
                if self.found.len() == self.limit {
                    return;
                }
                self.route.squares.push(at);
                self.route.captured.push(Square::lowest(victim));
                self.follow(&self.board.land(jumper, direction, victim, at.bit()), stops);
                self.route.squares.pop();
                self.route.captured.pop();
            }
        }
        if self.found.len() == found_before {
            self.dead_ends.insert(state);
        }
    }

    /// Two routes can take the same pieces and end on the same square, yet arrive so that only one
    /// of them could jump on, from that landing or another on its line.
    fn is_finished(&self, jumper: &Jumper) -> bool {
        let board = &self.board;
        let mut landings = jumper.at;
        if board.set.flying_kings && jumper.king {
            let victim = self.route.captured.last().map_or(0, |square| square.bit());
            landings = board.slide(
                victim,
                usize::from(jumper.behind ^ 1),
                board.open_to(jumper),
            );
        }
        Squares(landings).all(|at| {
            !board.can_jump(&Jumper {
                at: at.bit(),
                ..*jumper
            })
        })
    }
}
