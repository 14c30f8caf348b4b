//! A record as PDN 3.0.

use std::fmt;

use dama_rules::{Action, Capture, Game, Move};

use crate::header::complete_tags;
use crate::movetext::Movetext;
use crate::table::Table;
use crate::{Line, Note, Play, Record, Step, Tags};

impl fmt::Display for Record {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut writer = Writer {
            table: Table::new(self.rules, self.start),
            text: Movetext::default(),
        };
        writer.line(
            &self.line,
            Numbering {
                current: self.first_number,
                before: self.first_number,
            },
        );
        write!(out, "{}\n{}", complete_tags(self), writer.text.finish())
    }
}

impl fmt::Display for Tags {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.iter()
            .try_for_each(|(name, value)| writeln!(out, "[{name} \"{}\"]", escaped(value)))
    }
}

/// The standard escapes only the quote, so a backslash is doubled only where it could be misread.
fn escaped(value: &str) -> String {
    let mut text = String::with_capacity(value.len());
    let mut letters = value.chars().peekable();
    while let Some(letter) = letters.next() {
        if letter == '"' || letter == '\\' && matches!(letters.peek(), None | Some('"' | '\\')) {
            text.push('\\');
        }
        text.push(letter);
    }
    text
}

#[derive(Clone, Copy)]
struct Numbering {
    current: u32,
    /// The number of the last move, which a compel brings back.
    before: u32,
}

struct Writer {
    table: Table,
    text: Movetext,
}

impl Writer {
    /// Writes as far as the line is legal, and leaves the table as it was.
    fn line(&mut self, line: &Line, mut numbering: Numbering) {
        let base = self.table.depth();
        self.notes(&line.intro, numbering);
        let mut follows_move = false;
        for step in &line.steps {
            let (depth, before) = (self.table.depth(), numbering);
            let written = self.spell(step, follows_move, &mut numbering);
            if self.table.play(step.play).is_err() {
                break;
            }
            written.iter().for_each(|word| self.text.word(word));
            let is_move = matches!(step.play, Play::Action(action) if action.as_move().is_some());
            if !is_move {
                let game = self.table.game();
                self.text.setup(&game.position().fen(game.rules().variant));
            }
            follows_move = is_move && step.notes.is_empty();
            if !step.notes.is_empty() {
                self.table.rewind(depth);
                self.notes(&step.notes, before);
                let _played_above = self.table.play(step.play);
            }
        }
        self.table.rewind(base);
    }

    fn spell(&self, step: &Step, follows_move: bool, numbering: &mut Numbering) -> Option<String> {
        let game = self.table.game();
        let Play::Action(action) = step.play else {
            return None;
        };
        Some(match action {
            Action::Huff(square) => {
                format!("{{[%huff {}]}}", game.rules().variant.square_name(square))
            }
            Action::Compel => {
                numbering.current = numbering.before;
                "{[%compel]}".to_owned()
            }
            Action::Move(played) | Action::StopShort(played) => {
                let (number, opens_turn) = (
                    numbering.current,
                    game.position().turn() == game.rules().first,
                );
                *numbering = Numbering {
                    current: number.saturating_add(u32::from(!opens_turn)),
                    before: number,
                };
                let text = move_text(game, action, played) + mark(&step.mark);
                match (opens_turn, follows_move) {
                    (true, _) => format!("{number}. {text}"),
                    (false, false) => format!("{number}... {text}"),
                    (false, true) => text,
                }
            }
        })
    }

    fn notes(&mut self, notes: &[Note], numbering: Numbering) {
        for note in notes {
            match note {
                Note::Comment(text) => self.text.comment(text),
                Note::Glyph(glyph) => self.text.word(&format!("${glyph}")),
                Note::Variation(line) => {
                    self.text.open();
                    self.line(line, numbering);
                    self.text.close();
                }
            }
        }
    }
}

/// The standard asks for a capture's two ends alone unless they are ambiguous. Under a house rule
/// they say too little, so the whole route is given.
fn move_text(game: &Game, action: Action, played: Move) -> String {
    let rules = game.rules();
    let shares_ends = |other: &&Move| (other.from, other.to) == (played.from, played.to);
    let is_ambiguous = || {
        rules
            .legal_moves(&game.position())
            .iter()
            .filter(shares_ends)
            .count()
            > 1
    };
    if played.captured.len() > 1 && (rules.capture != Capture::Compulsory || is_ambiguous()) {
        return game.write(action);
    }
    let separator = if played.is_capture() {
        rules.variant.rule_set().capture_separator
    } else {
        '-'
    };
    format!(
        "{}{separator}{}",
        rules.variant.square_name(played.from),
        rules.variant.square_name(played.to)
    )
}

/// The mark, if the grammar allows it.
fn mark(text: &str) -> &str {
    let signs = text
        .strip_prefix('(')
        .and_then(|rest| rest.strip_suffix(')'))
        .unwrap_or(text);
    if !signs.is_empty() && signs.chars().all(|sign| sign == '!' || sign == '?') {
        text
    } else {
        ""
    }
}
