//! The choice after an opponent's offence: huff, compel, or let it stand.
//!
//! The search itself assumes that captures are made. An offence can always be compelled away, so
//! it never gains anything, and only the choice at the root needs to know about it.

use std::{cmp::Reverse, time::Duration};

use dama_rules::{Action, Game};

use crate::{Analysis, Limits, Line, Monitor, score::WIN};

/// A search that knows nothing of huffing.
pub(crate) type Search<'a> = dyn FnMut(&Game, &Limits, &mut dyn Monitor) -> Option<Analysis> + 'a;

/// Gives each search a clock that starts with it, and keeps its partial reports from the caller.
struct Lap<'a> {
    whole: &'a mut dyn Monitor,
    start: Duration,
}

impl Monitor for Lap<'_> {
    fn elapsed(&mut self) -> Duration {
        self.whole.elapsed().saturating_sub(self.start)
    }

    fn interrupted(&mut self) -> bool {
        self.whole.interrupted()
    }
}

pub(crate) fn weigh_options(
    game: &Game,
    limits: &Limits,
    monitor: &mut dyn Monitor,
    search: &mut Search<'_>,
) -> Option<Analysis> {
    let actions = game.actions();
    let restricted = limits.only.iter().any(|action| actions.contains(action));
    let wanted = |action: &Action| !restricted || limits.only.contains(action);
    let (moves, punishments): (Vec<Action>, Vec<Action>) = actions
        .into_iter()
        .filter(wanted)
        .partition(|action| action.as_move().is_some());
    let share = limits.share(punishments.len() as u32 + 1);
    let mut total = Analysis {
        lines: Vec::new(),
        depth: 0,
        nodes: 0,
    };
    let mut lines_of = |game: &Game, limits: &Limits| {
        let start = monitor.elapsed();
        let Some(found) = search(
            game,
            limits,
            &mut Lap {
                whole: monitor,
                start,
            },
        ) else {
            return Vec::new();
        };
        total.depth = total.depth.max(found.depth);
        total.nodes += found.nodes;
        found.lines
    };

    let mut lines = Vec::new();
    for punishment in punishments {
        let mut next = game.clone();
        next.play(punishment).ok()?;
        let mut line = match next.outcome().map(|outcome| outcome.winner) {
            Some(None) => Line {
                score: 0,
                actions: Vec::new(),
            },
            Some(Some(winner)) => Line {
                score: if winner == next.position().turn() {
                    WIN
                } else {
                    -WIN
                },
                actions: Vec::new(),
            },
            None => lines_of(
                &next,
                &Limits {
                    lines: 1,
                    ..share.clone()
                },
            )
            .into_iter()
            .next()?,
        };
        if punishment == Action::Compel {
            line.score = -line.score;
        }
        line.actions.insert(0, punishment);
        lines.push(line);
    }
    if !moves.is_empty() {
        let only = if restricted { moves } else { Vec::new() };
        lines.extend(lines_of(game, &Limits { only, ..share }));
    }
    // The sort is stable, so a huff wins a tie.
    dama_rules::sorting::sort_by_key(&mut lines, |line| Reverse(line.score));
    lines.truncate(limits.lines.max(1));
    total.lines = lines;
    monitor.report(&total);
    Some(total)
}
