//! The coach's findings as JSON. Chances are in hundredths and scores are White's, as a chart needs them.

use dama_coach::{Curve, Judgement, Review};
use dama_engine::{Line, plies_to_end};
use dama_rules::{Action, Color, Game};
use dama_tablebase::Verdict as Exact;
use dama_wasm_shared::Json;

pub(crate) fn review(game: &Game, review: &Review) -> Json {
    let mut game = game.clone();
    while game.undo().is_some() {}
    let moves = review.judgements().map(|judged| {
        let described = judgement(&game, judged);
        let _played_before = game.play(judged.played);
        described
    });
    Json::object(&[
        ("moves", &Json::list(moves)),
        ("progress", &hundredths(review.progress())),
    ])
}

/// `game` stands before the action that was judged.
pub(crate) fn judgement(game: &Game, judged: &Judgement) -> Json {
    let reason = judged.reason.map(|reason| {
        let (gives, takes) = reason.counts().unwrap_or_default();
        Json::object(&[
            ("code", &reason.code()),
            ("gives", &gives),
            ("takes", &takes),
        ])
    });
    let punished = written(game, &[&[judged.played], &judged.punishment[..]].concat());
    Json::object(&[
        ("verdict", &judged.verdict.code()),
        ("before", &for_white(judged.side, judged.before)),
        ("after", &for_white(judged.side, judged.after)),
        ("better", &Json::list(written(game, &judged.better))),
        ("punishment", &Json::list(punished.iter().skip(1))),
        ("reason", &reason),
    ])
}

pub(crate) fn line(game: &Game, line: &Line) -> Json {
    let side = game.position().turn();
    let chances = Curve::of(game).chances(line.score);
    let sign = if side == Color::White { 1 } else { -1 };
    Json::object(&[
        ("actions", &Json::list(written(game, &line.actions))),
        ("score", &(sign * line.score)),
        ("chances", &for_white(side, chances)),
        (
            "movesToEnd",
            &plies_to_end(line.score).map(|plies| plies.div_ceil(2)),
        ),
    ])
}

pub(crate) fn exact(game: &Game, exact: Exact) -> Json {
    let side = game.position().turn();
    let winner = match exact {
        Exact::Win(_) => Some(side),
        Exact::Draw => None,
        Exact::Loss(_) => Some(!side),
    };
    let moves = exact.plies().unwrap_or(0).div_ceil(2);
    Json::object(&[("winner", &winner), ("moves", &moves)])
}

/// The texts of a line, as far as the game lets it run.
fn written(game: &Game, actions: &[Action]) -> Vec<String> {
    let mut game = game.clone();
    let text = |&action| Some(game.write(action)).filter(|_| game.play(action).is_ok());
    actions.iter().map_while(text).collect()
}

fn for_white(side: Color, chances: f32) -> u8 {
    hundredths(if side == Color::White {
        chances
    } else {
        1.0 - chances
    })
}

fn hundredths(share: f32) -> u8 {
    (share * 100.0).round() as u8
}
