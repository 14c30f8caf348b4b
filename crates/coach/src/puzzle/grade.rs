//! How hard a puzzle is: how often the computer's levels fail it, and how long it is.

use dama_engine::{Engine, Level, Limits};
use dama_rules::{Action, Game};

const EASIEST: usize = 500;
const LEVELS: std::ops::RangeInclusive<u8> = 1..=6;
const TRIES: u64 = 2;
const FOR_EACH_FAILURE: usize = 60;
const FOR_EACH_MOVE: usize = 130;
const FOR_EACH_CHOICE: usize = 12;
const MOST_CHOICES: usize = 25;

pub(super) fn rate(engine: &mut Engine, game: &Game, solution: &[Action]) -> u16 {
    let levels = LEVELS.filter_map(|number| Level::new(number).ok());
    let failures = levels
        .flat_map(|level| (0..TRIES).map(move |seed| (level, seed)))
        .filter(|&(level, seed)| {
            let cap = Limits {
                seed,
                ..Limits::default()
            };
            let choice = engine.choose(game, level, &cap, &mut ());
            choice.is_none_or(|found| found.best().action() != solution[0])
        })
        .count();
    let rating = EASIEST
        + FOR_EACH_FAILURE * failures
        + FOR_EACH_MOVE * (solution.len() / 2).saturating_sub(1)
        + FOR_EACH_CHOICE * game.actions().len().min(MOST_CHOICES);
    (rating / 10 * 10) as u16
}
