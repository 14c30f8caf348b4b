//! The computer player: search, a learned evaluation, and ten levels.
//!
//! It reads no file and no clock. The caller hands it weights, and a [`Monitor`] that tells the time.
//!
//! ```
//! use dama_engine::{Engine, Limits};
//! use dama_rules::{Game, Rules, Variant};
//!
//! let game = Game::new(Rules::from(Variant::English));
//! let analysis = Engine::new(1).analyse(&game, &Limits::depth(6), &mut ()).unwrap();
//! assert!(game.actions().contains(&analysis.best().action()));
//! ```

mod analysis;
mod endgame;
mod engine;
mod eval;
mod hash;
mod huffing;
mod level;
mod limits;
mod score;
mod search;

pub use analysis::{Analysis, Line};
pub use engine::Engine;
pub use eval::{Network, NetworkError, Parameters, shape};
pub use level::{Level, UnknownLevel};
pub use limits::{Limits, Monitor, Time};
pub use score::{Score, plies_to_end};
