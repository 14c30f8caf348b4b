//! The value of a quiet position: by a small network, or by counting material.

mod bundled;
mod file;
mod inference;
mod lanes;
mod network;
pub mod shape;

pub use file::NetworkError;
pub use network::{Network, Parameters};

use dama_rules::{Position, Squares, Variant};

use crate::{Score, score::MOST_ESTIMATED};
use inference::Accumulator;

pub(crate) enum Evaluator<'a> {
    Material {
        king: Score,
    },
    /// An accumulator for each side to move.
    Learned(&'a Network, Box<[Accumulator; 2]>),
}

const MAN: Score = 100;

impl<'a> Evaluator<'a> {
    pub(crate) fn new(variant: Variant, network: Option<&'a Network>) -> Evaluator<'a> {
        match network {
            Some(network) => Evaluator::Learned(network, Box::new([Accumulator::new(network); 2])),
            None => Evaluator::Material {
                king: if variant.rule_set().flying_kings {
                    300
                } else {
                    130
                },
            },
        }
    }

    #[inline]
    pub(crate) fn evaluate(&mut self, position: &Position) -> Score {
        let score = match self {
            Evaluator::Learned(network, accumulators) => {
                accumulators[position.turn() as usize].evaluate(network, position)
            }
            Evaluator::Material { king } => {
                let worth = |pieces: Squares| {
                    MAN * pieces.len() as Score
                        + (*king - MAN) * (pieces & position.kings()).len() as Score
                };
                worth(position.own()) - worth(position.enemy())
            }
        };
        score.clamp(-MOST_ESTIMATED, MOST_ESTIMATED)
    }
}
