//! The arguments that name a position, shared by every command that takes one.

use anyhow::{Context, Result};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use dama_rules::{Capture, Color, Game, Position, Rules, Variant};

#[derive(clap::Args)]
#[command(next_help_heading = "Position")]
pub(crate) struct PositionArgs {
    /// The rule set
    #[arg(long, value_name = "ID", default_value_t, value_parser = variant_id())]
    variant: Variant,
    /// House rule: what happens when a player can capture
    #[arg(long, value_name = "RULE", default_value_t)]
    #[arg(value_parser = one_of::<Capture>(Capture::ALL.map(Capture::id)))]
    capture: Capture,
    /// House rule: who moves first from the opening position
    #[arg(long, value_name = "SIDE", conflicts_with = "fen", value_parser = side())]
    first: Option<Color>,
    /// Where to start, such as B:W21-32:B1-12 [default: the opening position]
    #[arg(long)]
    fen: Option<String>,
    /// Moves to play from there, such as "11-15 22-18 15x22"
    #[arg(long, value_name = "MOVES")]
    play: Option<String>,
}

impl PositionArgs {
    /// The game as it stands after `--play`.
    pub(crate) fn game(&self) -> Result<Game> {
        let usual = Rules::from(self.variant).with_capture(self.capture);
        let first = self.first.unwrap_or(usual.first);
        let rules = Rules { first, ..usual };
        let start = match &self.fen {
            Some(fen) => Position::from_fen(self.variant, fen).context("bad FEN")?,
            None => rules.start(),
        };
        let mut game = Game::from_position(rules, start);
        let moves = self.play.as_deref().unwrap_or_default().split_whitespace();
        for (number, text) in (1..).zip(moves) {
            game.play_text(text)
                .with_context(|| format!("move {number} of --play ({text:.60}) is refused"))?;
        }
        Ok(game)
    }
}

/// Reads a rule set's id, and lists the ids in the help and in shell completions.
pub(crate) fn variant_id() -> impl TypedValueParser<Value = Variant> {
    one_of(Variant::ALL.map(Variant::id))
}

pub(crate) fn side() -> impl TypedValueParser<Value = Color> {
    one_of(Color::ALL.map(Color::id))
}

fn one_of<T>(ids: impl Into<PossibleValuesParser>) -> impl TypedValueParser<Value = T>
where
    T: std::str::FromStr<Err = dama_rules::UnknownName> + Clone + Send + Sync + 'static,
{
    ids.into().try_map(|id| id.parse::<T>())
}
