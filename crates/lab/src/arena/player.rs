//! The players that can take part in a contest.

use std::{path::PathBuf, str::FromStr, time::Duration};

use anyhow::{Context, Result, bail};
use cpu_time::ThreadTime;
use dama_engine::{Engine, Level, Limits, Monitor, Network, Score};
use dama_rules::{Action, Game, Position, Squares, Variant};
use dama_tablebase::{Tables, bundled_pieces};
use fastrand::Rng;

use super::hub_player::HubPlayer;
use crate::learning::read_network;

pub(super) trait Player {
    fn new_game(&mut self) -> Result<()> {
        Ok(())
    }

    fn choose(&mut self, game: &Game, limits: &Limits) -> Result<Choice>;
}

pub(super) struct Choice {
    pub(super) action: Action,
    pub(super) time: Duration,
    pub(super) score: Option<Score>,
}

/// Counts this thread's processor time, so that other work on the machine costs a player nothing.
struct Stopwatch(ThreadTime);

impl Monitor for Stopwatch {
    fn elapsed(&mut self) -> Duration {
        self.0.elapsed()
    }
}

/// A player as the command line describes it.
#[derive(Clone, Debug)]
pub(super) enum Recipe {
    Ours(Settings),
    Hub(String),
    Random,
    TwoPly,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Settings {
    material_only: bool,
    weights: Option<PathBuf>,
    level: Option<Level>,
    nodes: Option<u64>,
    tables: bool,
}

impl FromStr for Recipe {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> Result<Recipe> {
        if let Some(command) = text.strip_prefix("hub:") {
            return Ok(Recipe::Hub(command.to_owned()));
        }
        let mut parts = text.split(',');
        let mut settings = match parts.next() {
            Some("random") => return Ok(Recipe::Random),
            Some("two-ply") => return Ok(Recipe::TwoPly),
            Some("dama") => Settings::default(),
            Some("material") => Settings {
                material_only: true,
                ..Settings::default()
            },
            _ => bail!("a player is dama, material, two-ply, random or hub:COMMAND"),
        };
        for part in parts {
            match part.split_once('=').unwrap_or((part, "")) {
                ("weights", path) => settings.weights = Some(path.into()),
                ("level", level) => settings.level = Some(level.parse()?),
                ("nodes", nodes) => settings.nodes = Some(nodes.parse()?),
                ("tables", "") => settings.tables = true,
                _ => bail!("\"{part}\" is not level=N, nodes=N, weights=FILE or tables"),
            }
        }
        Ok(Recipe::Ours(settings))
    }
}

impl Recipe {
    pub(super) fn limits_itself(&self) -> bool {
        match self {
            Recipe::Ours(settings) => settings.level.is_some() || settings.nodes.is_some(),
            Recipe::Hub(_) => false,
            Recipe::Random | Recipe::TwoPly => true,
        }
    }

    pub(super) fn start(&self, variant: Variant) -> Result<Box<dyn Player>> {
        Ok(match self {
            Recipe::Ours(settings) => Box::new(Ours::new(settings, variant)?),
            Recipe::Hub(command) => Box::new(HubPlayer::start(command, variant)?),
            Recipe::Random => Box::new(Counter { plies: 0 }),
            Recipe::TwoPly => Box::new(Counter { plies: 2 }),
        })
    }
}

struct Ours {
    engine: Engine,
    settings: Settings,
}

impl Ours {
    fn new(settings: &Settings, variant: Variant) -> Result<Ours> {
        let is_weak = settings.level.is_some_and(|level| level.number() < 9);
        let mut engine = Engine::new(if is_weak { 1 } else { 16 });
        match &settings.weights {
            _ if settings.material_only => {}
            Some(path) => engine.set_network(read_network(path, variant)?),
            None => engine.set_network(Network::bundled(variant)?),
        }
        if settings.tables {
            engine.set_tables(Tables::built(variant, bundled_pieces(variant))?);
        }
        Ok(Ours {
            engine,
            settings: settings.clone(),
        })
    }
}

impl Player for Ours {
    fn new_game(&mut self) -> Result<()> {
        self.engine.new_game();
        Ok(())
    }

    fn choose(&mut self, game: &Game, limits: &Limits) -> Result<Choice> {
        let limits = Limits {
            nodes: self.settings.nodes.or(limits.nodes),
            ..limits.clone()
        };
        let mut stopwatch = Stopwatch(ThreadTime::now());
        let analysis = match self.settings.level {
            Some(level) => self.engine.choose(game, level, &limits, &mut stopwatch),
            None => self.engine.analyse(game, &limits, &mut stopwatch),
        };
        let analysis = analysis.context("the engine found no move")?;
        Ok(Choice {
            action: analysis.best().action(),
            time: stopwatch.elapsed(),
            score: Some(analysis.best().score),
        })
    }
}

/// The yardstick for the weakest levels. It counts material exactly so many plies ahead and picks
/// at random among equals; with no plies it is a random mover.
struct Counter {
    plies: u8,
}

impl Player for Counter {
    fn choose(&mut self, game: &Game, limits: &Limits) -> Result<Choice> {
        let mut moves = game.rules().legal_moves(&game.position());
        Rng::with_seed(limits.seed.rotate_left(12) ^ game.history().len() as u64)
            .shuffle(&mut moves);
        let worth = |played: &_| {
            self.plies
                .checked_sub(1)
                .map(|plies| -count(game, &game.position().after(*played), plies))
        };
        let best = moves.into_iter().max_by_key(worth);
        Ok(Choice {
            action: Action::Move(best.context("there is no move")?),
            time: Duration::ZERO,
            score: None,
        })
    }
}

fn count(game: &Game, position: &Position, plies: u8) -> i32 {
    const LOST: i32 = -1_000;
    if plies == 0 {
        // A man is worth two, and a king three.
        let worth = |pieces: Squares| (2 * pieces.len() + (pieces & position.kings()).len()) as i32;
        return worth(position.own()) - worth(position.enemy());
    }
    let moves = game.rules().legal_moves(position).into_iter();
    moves
        .map(|played| -count(game, &position.after(played), plies - 1))
        .max()
        .unwrap_or(LOST)
}
