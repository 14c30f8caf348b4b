//! Joins a line's plays with its marks, comments and variations.

use crate::dialect::Dialect;
use crate::problem::Findings;
use crate::replay::{Meaning, finding, replay};
use crate::syntax::{DraftLine, DraftNote};
use crate::table::Table;
use crate::text::paragraphs;
use crate::{Fault, Line, Note, Play, Step};

pub(crate) struct Annotator<'a> {
    pub text: &'a str,
    pub dialect: Dialect,
    pub table: Table,
    pub warnings: &'a mut Findings,
}

impl Annotator<'_> {
    /// The table stands at the start of the line, and is left there.
    pub(crate) fn line(&mut self, draft: &DraftLine, meanings: &[Meaning]) -> Line {
        let base = self.table.depth();
        let intro = draft
            .intro
            .iter()
            .map(|note| self.note(note, None))
            .collect();
        let mut steps: Vec<Step> = Vec::with_capacity(meanings.len());
        for meaning in meanings {
            let mut step = Step::from(meaning.play);
            for written in &draft.steps[meaning.steps.clone()] {
                if !written.mark.is_empty() {
                    step.mark.clone_from(&written.mark);
                }
                for note in &written.notes {
                    // Most games have no variation, so the board catches up only for one.
                    if matches!(note, DraftNote::Variation(_)) {
                        for earlier in &steps[self.table.depth() - base..] {
                            let _already_replayed = self.table.play(earlier.play);
                        }
                    }
                    step.notes.push(self.note(note, Some(meaning.play)));
                }
            }
            steps.push(step);
        }
        self.table.rewind(base);
        Line { intro, steps }
    }

    fn note(&mut self, note: &DraftNote, replaced: Option<Play>) -> Note {
        match note {
            DraftNote::Comment(text) => Note::Comment(text.clone()),
            DraftNote::Glyph(glyph) => Note::Glyph(*glyph),
            DraftNote::Variation(draft) => match self.variation(draft) {
                Ok(line) => Note::Variation(line),
                Err((step, fault)) => replaced
                    .and_then(|play| self.continuation(draft, play))
                    .map_or_else(
                        || {
                            self.warnings.add(finding(
                                self.text,
                                &draft.steps,
                                (step, Fault::Variation(fault.into())),
                            ));
                            Note::Comment(paragraphs(&self.text[draft.span.clone()]))
                        },
                        Note::Variation,
                    ),
            },
        }
    }

    fn variation(&mut self, draft: &DraftLine) -> Result<Line, (usize, Fault)> {
        let replay = replay(&mut self.table, self.dialect, &draft.steps);
        if let Some(failure) = replay.failure {
            return Err(failure);
        }
        for warning in replay.warnings {
            self.warnings.add(finding(self.text, &draft.steps, warning));
        }
        Ok(self.line(draft, &replay.meanings))
    }

    /// Annotators also put in parentheses what might follow a move. That becomes a variation which
    /// repeats the move.
    fn continuation(&mut self, draft: &DraftLine, play: Play) -> Option<Line> {
        let depth = self.table.depth();
        self.table.play(play).ok()?;
        let line = self.variation(draft);
        self.table.rewind(depth);
        let Line { intro, mut steps } = line.ok()?;
        let (variations, notes) = intro
            .into_iter()
            .partition(|note| matches!(note, Note::Variation(_)));
        steps.first_mut()?.notes.extend::<Vec<_>>(variations);
        steps.insert(
            0,
            Step {
                notes,
                ..play.into()
            },
        );
        Some(Line {
            intro: Vec::new(),
            steps,
        })
    }
}
