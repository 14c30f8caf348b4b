//! `dama probe`

use std::io::Write;

use anyhow::{Result, anyhow, ensure};
use dama_rules::{Action, Ending};
use dama_tablebase::{Tables, Verdict, most_buildable_pieces};
use serde::Serialize;

use crate::output::{self, Out};
use crate::position::PositionArgs;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Print the result, the plies to the end and the best move, as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    position: PositionArgs,
}

#[derive(Serialize)]
struct Report {
    result: &'static str,
    plies: Option<u16>,
    r#move: Option<String>,
}

pub(crate) fn run(args: Args, out: &mut Out) -> Result<()> {
    let game = args.position.game()?;
    let (rules, position) = (game.rules(), game.position());
    let tables = crate::tables::load(rules.variant);
    ensure!(
        tables.applies_to(&rules),
        "the tables do not hold under {} capture, which changes results",
        rules.capture
    );
    ensure!(
        game.huffable().is_empty(),
        "the tables do not judge a position in which a piece may be huffed; play the huff, the compel or a move first"
    );
    let verdict = tables.probe(&position);
    let verdict = verdict.ok_or_else(|| not_covered(&tables, position.occupied().len()))?;
    let ending = game.outcome().map(|outcome| outcome.ending);
    let best = tables.best_move(&position);
    let best = best.filter(|_| ending != Some(Ending::OnePieceEach));
    let report = Report {
        result: match verdict {
            Verdict::Win(_) => "win",
            Verdict::Draw => "draw",
            Verdict::Loss(_) => "loss",
        },
        plies: verdict.plies(),
        r#move: best.map(|best| game.write(Action::Move(best))),
    };
    if args.json {
        return output::json(out, &report);
    }
    write!(out, "{}", report.result)?;
    if verdict != Verdict::Draw {
        write!(out, " for {}", position.turn())?;
    }
    match report.plies {
        Some(0) | None => {}
        Some(1) => write!(out, " in 1 ply")?,
        Some(plies) => write!(out, " in {plies} plies")?,
    }
    match report.r#move {
        Some(best) => writeln!(out, "; best move {best}")?,
        None => writeln!(out, "; the game is over")?,
    }
    Ok(())
}

fn not_covered(tables: &Tables, pieces: usize) -> anyhow::Error {
    let (variant, held) = (tables.variant(), tables.max_pieces());
    if pieces <= held {
        return anyhow!("the {variant} table of this ending is damaged");
    }
    let remedy = if pieces <= most_buildable_pieces(variant) {
        format!("; to extend them, run: dama tables build --pieces {pieces} --variant {variant}")
    } else {
        String::new()
    };
    anyhow!("the position has {pieces} pieces, and the {variant} tables reach {held}{remedy}")
}
