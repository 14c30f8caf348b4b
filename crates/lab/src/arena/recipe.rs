//! Naming a player on the command line, and starting it.

use std::str::FromStr;

use anyhow::{Result, bail};
use dama_rules::Variant;

use super::{
    hub_player::HubPlayer,
    player::{Counter, Ours, Player, Settings},
};

/// A player as the command line describes it.
#[derive(Clone, Debug)]
pub(super) enum Recipe {
    Ours(Settings),
    Hub(String),
    Random,
    TwoPly,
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
