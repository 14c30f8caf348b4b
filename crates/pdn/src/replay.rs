//! Plays a written line, finding what each step means.

use std::ops::Range;

use dama_rules::{Action, Reason, Square};
use smallvec::SmallVec;

use crate::dialect::Dialect;
use crate::problem::Finding;
use crate::syntax::{DraftStep, Written};
use crate::table::Table;
use crate::text::excerpt;
use crate::{Fault, Play};

/// How many times over a line may be replayed to settle its ambiguous captures.
const MOST_PASSES: usize = 32;

/// A play and the written steps that spell it: several, for a capture written leg by leg.
#[derive(Clone)]
pub(crate) struct Meaning {
    pub play: Play,
    pub steps: Range<usize>,
}

#[derive(Default)]
pub(crate) struct Replay {
    /// The whole line, or the most of it that can be played.
    pub meanings: Vec<Meaning>,
    /// The step that cannot be played.
    pub failure: Option<(usize, Fault)>,
    pub warnings: Vec<(usize, Fault)>,
}

/// A capture with several readings.
struct Fork {
    /// How many plays come before it.
    plays: usize,
    steps: Range<usize>,
    untried: Vec<Action>,
}

struct Search<'a> {
    table: &'a mut Table,
    dialect: Dialect,
    steps: &'a [DraftStep],
    base: usize,
    meanings: Vec<Meaning>,
    forks: Vec<Fork>,
    crowned: Vec<(usize, Fault)>,
    budget: usize,
}

/// Tries the readings of each ambiguous capture until the rest of the line fits. The table is left
/// as it was.
pub(crate) fn replay(table: &mut Table, dialect: Dialect, steps: &[DraftStep]) -> Replay {
    let base = table.depth();
    let (meanings, budget) = (
        Vec::with_capacity(steps.len()),
        (steps.len() + 8) * MOST_PASSES,
    );
    let mut search = Search {
        table,
        dialect,
        steps,
        base,
        meanings,
        forks: Vec::new(),
        crowned: Vec::new(),
        budget,
    };
    let mut best = Replay::default();
    while let Err((step, fault)) = search.advance() {
        if best
            .failure
            .as_ref()
            .is_none_or(|(furthest, _)| step > *furthest)
        {
            (best.meanings, best.failure) = (search.meanings.clone(), Some((step, fault)));
        }
        if !search.backtrack() {
            search.table.rewind(base);
            return best;
        }
    }
    let mut warnings = std::mem::take(&mut search.crowned);
    let meanings = if search.forks.is_empty() {
        std::mem::take(&mut search.meanings)
    } else {
        search.meanings.clone()
    };
    warnings.extend(search.unsettled(&meanings));
    search.table.rewind(base);
    Replay {
        meanings,
        failure: None,
        warnings,
    }
}

impl Search<'_> {
    /// Plays on to the end, taking the first reading of each step.
    fn advance(&mut self) -> Result<(), (usize, Fault)> {
        loop {
            let index = self.meanings.last().map_or(0, |last| last.steps.end);
            if index == self.steps.len() {
                return Ok(());
            }
            self.budget = self.budget.saturating_sub(1);
            self.read(index)
                .and_then(|meaning| self.play(meaning))
                .map_err(|fault| (index, fault))?;
        }
    }

    fn play(&mut self, meaning: Meaning) -> Result<(), Fault> {
        self.table.play(meaning.play).map_err(Fault::Refused)?;
        self.meanings.push(meaning);
        Ok(())
    }

    /// Goes back to the latest capture with a reading left to try, and plays that.
    fn backtrack(&mut self) -> bool {
        while let Some(fork) = self.forks.last_mut().filter(|_| self.budget > 0) {
            let Some(action) = fork.untried.pop() else {
                self.forks.pop();
                continue;
            };
            let steps = fork.steps.clone();
            self.meanings.truncate(fork.plays);
            self.crowned.retain(|(step, _)| *step < steps.start);
            self.table.rewind(self.base + fork.plays);
            return self
                .play(Meaning {
                    play: Play::Action(action),
                    steps,
                })
                .is_ok();
        }
        false
    }

    /// The captures for which another reading than the chosen one also lets the line replay.
    fn unsettled(&mut self, chosen: &[Meaning]) -> Vec<(usize, Fault)> {
        let mut found = Vec::new();
        while self.backtrack() {
            if self.advance().is_err() {
                continue;
            }
            let differs = |(ours, theirs): (&Meaning, &Meaning)| ours.play != theirs.play;
            let Some(plays) = chosen.iter().zip(&self.meanings).position(differs) else {
                break;
            };
            self.table.rewind(self.base + plays);
            let routes = [&chosen[plays], &self.meanings[plays]]
                .into_iter()
                .filter_map(|meaning| match meaning.play {
                    Play::Action(action) => Some(self.table.game().write(action)),
                    Play::Setup(_) => None,
                });
            found.push((
                chosen[plays].steps.start,
                Fault::Unsettled(routes.collect()),
            ));
            self.forks.retain(|fork| fork.plays < plays);
        }
        found
    }

    fn read(&mut self, index: usize) -> Result<Meaning, Fault> {
        let play = match &self.steps[index].written {
            Written::Move { .. } => return self.read_move(index),
            Written::Huff(label) => Play::Action(Action::Huff(self.dialect.square(*label)?)),
            Written::Compel => Play::Action(Action::Compel),
            Written::Garbled => return Err(Fault::Garbled),
            Written::Setup(fen) => {
                let (position, crowned) = self.dialect.position(fen).map_err(Fault::Position)?;
                if !crowned.is_empty() {
                    self.crowned.push((
                        index,
                        Fault::Crowned(self.dialect.rules.variant.square_names(crowned)),
                    ));
                }
                Play::Setup(position)
            }
        };
        Ok(Meaning {
            play,
            steps: index..index + 1 + usize::from(self.is_restated(play, index + 1)),
        })
    }

    /// Whether this step is the position that we write after a huff or a compel, for other programs.
    fn is_restated(&mut self, play: Play, index: usize) -> bool {
        let (Play::Action(_), Some(Written::Setup(fen))) =
            (play, self.steps.get(index).map(|step| &step.written))
        else {
            return false;
        };
        let depth = self.table.depth();
        let reached = self
            .table
            .play(play)
            .ok()
            .map(|()| self.table.game().position());
        self.table.rewind(depth);
        self.dialect
            .position(fen)
            .is_ok_and(|(position, _)| Some(position) == reached)
    }

    /// Reads a move, joining the steps after it for as long as they carry on an unfinished capture.
    fn read_move(&mut self, index: usize) -> Result<Meaning, Fault> {
        let game = self.table.game();
        let mut squares = SmallVec::<[Square; 8]>::new();
        let mut unfinished = None;
        for (last, step) in self.steps.iter().enumerate().skip(index) {
            let Written::Move { labels, capture } = &step.written else {
                break;
            };
            if squares
                .pop()
                .is_some_and(|end| self.dialect.square(labels[0]).ok() != Some(end))
            {
                break;
            }
            for &label in labels {
                squares.push(self.dialect.square(label)?);
            }
            let steps = index..last + 1;
            let action = match game.read_squares(&squares, *capture) {
                Ok(action) => action,
                Err(refusal) if refusal.reason == Reason::Ambiguous => {
                    let mut untried = game.readings(&squares);
                    untried.reverse();
                    let first = untried.pop().ok_or(Fault::Refused(refusal))?;
                    self.forks.push(Fork {
                        plays: self.meanings.len(),
                        steps: steps.clone(),
                        untried,
                    });
                    first
                }
                Err(refusal) => {
                    let may_go_on = refusal.reason == Reason::Unfinished;
                    unfinished = Some(refusal);
                    if may_go_on { continue } else { break }
                }
            };
            return Ok(Meaning {
                play: Play::Action(action),
                steps,
            });
        }
        Err(unfinished.map_or(Fault::Garbled, Fault::Refused))
    }
}

/// Places a fault at a step, and quotes the step with its number.
pub(crate) fn finding(text: &str, steps: &[DraftStep], (index, fault): (usize, Fault)) -> Finding {
    let step = &steps[index];
    let written = excerpt(&text[step.span.clone()]);
    let numbered = steps[..=index]
        .iter()
        .rev()
        .enumerate()
        .find_map(|(back, step)| Some((back, step.number?.0)));
    let (plies, number) = numbered.unwrap_or((index, 1));
    let dots = if plies % 2 == 0 { "." } else { "..." };
    let written = format!("{}{dots} {written}", u64::from(number) + plies as u64 / 2);
    Finding {
        written: Some(written),
        ..Finding::at(step.span.start, fault)
    }
}
