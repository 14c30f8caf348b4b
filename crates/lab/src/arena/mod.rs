//! Games between two players, to measure one against the other.

mod finish;
mod hub_player;
mod journal;
mod openings;
mod pairing;
mod player;
mod recipe;
mod referee;
mod statistics;
mod timekeeper;

pub(crate) use finish::{FinishArgs, finish};
pub(crate) use pairing::{MatchArgs, play_match};

use std::{
    sync::{
        Mutex,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    time::Duration,
};

use anyhow::{Context, Result, anyhow};
use dama_engine::{Limits, Time};
use dama_rules::{Game, Variant};

use player::{Choice, Player};
use recipe::Recipe;
use referee::{Adjudication, Referee};

/// Who plays, and how long they may think.
#[derive(clap::Args, Debug)]
struct Contest {
    /// `dama[,level=N][,nodes=N][,weights=FILE][,tables]`, `material`, `two-ply`, `random`,
    /// or `hub:COMMAND` for any Hub engine
    first: Recipe,
    /// The opponent, given in the same way
    second: Recipe,
    #[arg(long, default_value_t)]
    variant: Variant,
    /// Milliseconds a move, on average; our own players count processor time
    #[arg(long)]
    time: Option<u64>,
    /// Nodes a move
    #[arg(long)]
    nodes: Option<u64>,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

/// Two running players, and the time that each has taken over moves that had an alternative.
struct Table {
    players: [Box<dyn Player>; 2],
    limits: Limits,
    thought: [(Duration, u32); 2],
}

impl Contest {
    /// Hands the rounds out to every core, until they are done or `record` says that it has enough.
    fn run<T>(
        &self,
        rounds: Vec<usize>,
        play: impl Fn(&mut Table, usize) -> Result<T> + Sync,
        record: impl FnMut(usize, T) -> Result<bool> + Send,
    ) -> Result<()> {
        let limited = self.time.is_some() || self.nodes.is_some();
        for recipe in [&self.first, &self.second] {
            anyhow::ensure!(limited || recipe.limits_itself(), "give --time or --nodes");
        }
        let (rounds, record, enough) = (
            Mutex::new(rounds.into_iter()),
            Mutex::new(record),
            AtomicBool::new(false),
        );
        let work = || {
            let mut table = self.seat()?;
            while let Some(round) = rounds
                .lock()
                .ok()
                .and_then(|mut rounds| rounds.next())
                .filter(|_| !enough.load(Relaxed))
            {
                let result = play(&mut table, round)?;
                let mut record = record
                    .lock()
                    .map_err(|_| anyhow!("another thread failed"))?;
                enough.fetch_or(record(round, result)?, Relaxed);
            }
            Ok::<_, anyhow::Error>(table.thought)
        };
        let thoughts = rayon::broadcast(|_| work().inspect_err(|_| enough.store(true, Relaxed)));
        let thoughts = thoughts.into_iter().collect::<Result<Vec<_>>>()?;
        let mean_ms = |player: usize| {
            let time: Duration = thoughts.iter().map(|thought| thought[player].0).sum();
            let moves: u32 = thoughts.iter().map(|thought| thought[player].1).sum();
            time.as_secs_f64() * 1e3 / f64::from(moves.max(1))
        };
        eprintln!(
            "mean time a move: {:.1} ms against {:.1} ms",
            mean_ms(0),
            mean_ms(1)
        );
        Ok(())
    }

    fn seat(&self) -> Result<Table> {
        let time = self.time.map(|ms| Time::About(Duration::from_millis(ms)));
        Ok(Table {
            players: [
                self.first.start(self.variant)?,
                self.second.start(self.variant)?,
            ],
            limits: Limits {
                time,
                nodes: self.nodes,
                hurry_if_forced: true,
                seed: self.seed,
                ..Limits::default()
            },
            thought: Default::default(),
        })
    }
}

impl Table {
    /// Plays a game to its end. `mover` is the player who moves next. Returns the first player's
    /// half points.
    fn play_out(
        &mut self,
        game: &mut Game,
        mover: usize,
        round: usize,
        adjudication: Adjudication,
    ) -> Result<u8> {
        let mut referee = Referee::new(adjudication);
        let movers_side = game.position().turn();
        let player_of = |side| {
            if side == movers_side {
                mover
            } else {
                1 - mover
            }
        };
        self.players
            .iter_mut()
            .try_for_each(|player| player.new_game())?;
        loop {
            if let Some(outcome) = game.outcome() {
                return Ok(outcome
                    .winner
                    .map_or(1, |winner| if player_of(winner) == 0 { 2 } else { 0 }));
            }
            let action = if let [forced] = game.actions()[..] {
                forced
            } else {
                let player = player_of(game.position().turn());
                let seed = self.limits.seed << 32 ^ (4 * round + 2 * mover + player) as u64;
                let Choice {
                    action,
                    time,
                    score,
                } = self.players[player].choose(
                    game,
                    &Limits {
                        seed,
                        ..self.limits.clone()
                    },
                )?;
                self.thought[player] = (self.thought[player].0 + time, self.thought[player].1 + 1);
                if let Some(half_points) = referee.hear(player, score, game.history().len()) {
                    return Ok(half_points);
                }
                action
            };
            game.play(action)
                .context("a player chose an illegal move")?;
        }
    }
}
