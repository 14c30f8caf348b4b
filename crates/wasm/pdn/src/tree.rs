//! A game with its comments and variations.

use dama_pdn::{Line, Note, Play, Record};
use dama_rules::{Color, Game, Position, Rules};
use dama_wasm_shared::Json;

use crate::listing::result;

pub(crate) fn describe(record: &Record) -> Json {
    let rules = record.rules;
    let tags = record.tags.iter().map(|(name, value)| [name, value]);
    let described = Json::object(&[
        ("variant", &rules.variant.id()),
        ("capture", &rules.capture.id()),
        ("first", &rules.first),
    ]);
    Json::object(&[
        ("rules", &described),
        ("fen", &record.start.fen(rules.variant)),
        ("firstNumber", &record.first_number),
        ("tags", &Json::list(tags.map(Json::list))),
        ("white", &record.player(Color::White)),
        ("black", &record.player(Color::Black)),
        ("result", &result(record)),
        (
            "main",
            &branch(&mut recorded(rules, record.start), &record.line),
        ),
    ])
}

fn recorded(rules: Rules, start: Position) -> Game {
    let mut game = Game::from_position(rules, start);
    game.ignore_draws(true);
    game
}

/// Leaves `start` as it found it.
fn branch(start: &mut Game, line: &Line) -> Json {
    let (rules, depth) = (start.rules(), start.history().len());
    let intro = notes(start, &line.intro);
    let mut after_setup = None;
    let mut steps = Vec::new();
    for step in &line.steps {
        let game = after_setup.as_mut().unwrap_or(&mut *start);
        let (side, notes) = (game.position().turn(), notes(game, &step.notes));
        let (kind, text) = match step.play {
            Play::Action(action) => {
                let text = game.write(action);
                if game.play(action).is_err() {
                    break;
                }
                ("action", text)
            }
            Play::Setup(position) => {
                after_setup = Some(recorded(rules, position));
                ("setup", position.fen(rules.variant))
            }
        };
        steps.push(Json::object(&[
            ("kind", &kind),
            ("text", &text),
            ("side", &side),
            ("mark", &step.mark),
            ("notes", &notes),
        ]));
    }
    while start.history().len() > depth {
        start.undo();
    }
    Json::object(&[("intro", &intro), ("steps", &Json::list(steps))])
}

fn notes(game: &mut Game, notes: &[Note]) -> Json {
    Json::list(notes.iter().map(|note| match note {
        Note::Comment(text) => Json::object(&[("comment", text)]),
        Note::Glyph(glyph) => Json::object(&[("glyph", glyph)]),
        Note::Variation(line) => Json::object(&[("variation", &branch(game, line))]),
    }))
}
