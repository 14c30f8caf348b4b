//! `dama pdn check` and `dama pdn export`

use std::io::{BufWriter, Write};

use anyhow::{Result, ensure};
use dama_pdn::{Entry, Problem};
use serde_json::{Value, json};

use crate::game_file::FileArgs;
use crate::output::{self, Out};

/// Problems stream out, but warnings wait for the end, so only so many are kept.
const MOST_LISTED_WARNINGS: usize = 1000;

#[derive(clap::Subcommand)]
pub(crate) enum Args {
    /// Replay every game, and list those that break the rules
    Check {
        /// Print the counts, problems and warnings as JSON
        #[arg(long)]
        json: bool,
        #[command(flatten)]
        file: FileArgs,
    },
    /// Write the same games as clean PDN 3.0 in UTF-8
    Export(FileArgs),
}

#[derive(Default)]
struct Tally {
    games: usize,
    legal: usize,
}

impl Tally {
    fn count(&mut self, entry: &Entry) {
        self.games += 1;
        self.legal += usize::from(entry.problem.is_none());
        for warning in &entry.warnings {
            output::note(format_args!("warning: {warning}"));
        }
    }
}

pub(crate) fn run(args: Args, out: &mut Out) -> Result<()> {
    let Tally { games, legal } = match args {
        Args::Check { json: false, file } => check(&file, out)?,
        Args::Check { json: true, file } => check_as_json(&file, out)?,
        Args::Export(file) => export(&file, out)?,
    };
    ensure!(
        legal == games,
        "{} of {} could not be replayed",
        games - legal,
        counted(games)
    );
    Ok(())
}

fn check(file: &FileArgs, out: &mut Out) -> Result<Tally> {
    let mut tally = Tally::default();
    for entry in file.games()? {
        let entry = entry?;
        tally.count(&entry);
        if let Some(problem) = entry.problem {
            writeln!(out, "{problem}")?;
        }
    }
    writeln!(out, "{}, {} legal", counted(tally.games), tally.legal)?;
    Ok(tally)
}

fn check_as_json(file: &FileArgs, out: &mut Out) -> Result<Tally> {
    let (mut tally, mut warnings) = (Tally::default(), Vec::new());
    let mut games = file.games()?;
    let mut out = BufWriter::new(out);
    write!(out, r#"{{"problems":["#)?;
    let reading = games.try_for_each(|entry| -> Result<()> {
        let entry = entry?;
        if let Some(problem) = &entry.problem {
            let comma = if tally.legal < tally.games { "," } else { "" };
            write!(out, "{comma}{}", as_json(problem))?;
        }
        tally.count(&entry);
        warnings.extend(
            entry
                .warnings
                .iter()
                .take(MOST_LISTED_WARNINGS - warnings.len())
                .map(as_json),
        );
        Ok(())
    });
    let Tally { games, legal } = tally;
    writeln!(
        out,
        r#"],"warnings":{},"games":{games},"legal":{legal}}}"#,
        Value::from(warnings)
    )?;
    out.flush()?;
    reading.map(|()| tally)
}

fn as_json(problem: &Problem) -> Value {
    json!({
        "game": problem.game,
        "line": problem.line,
        "code": problem.fault.code(),
        "message": problem.message(),
    })
}

fn export(file: &FileArgs, out: &mut Out) -> Result<Tally> {
    let mut tally = Tally::default();
    let mut out = BufWriter::new(out);
    let mut gap = "";
    for entry in file.games()? {
        let entry = entry?;
        tally.count(&entry);
        entry.problem.iter().for_each(output::note);
        let text = entry.to_string();
        if !text.is_empty() {
            write!(out, "{}{text}", std::mem::replace(&mut gap, "\n"))?;
        }
    }
    out.flush()?;
    Ok(tally)
}

fn counted(games: usize) -> String {
    format!("{games} game{}", if games == 1 { "" } else { "s" })
}
