//! A game as a screen needs it.

use dama_rules::{Action, Capture, Color, Game, Move, Position, Route, Square, Variant};
use dama_wasm_shared::{Fault, Json, Line};

use crate::names;

pub(crate) fn describe(line: Line) -> Result<Json, Fault> {
    let mut game = line.start;
    let mut history = Vec::new();
    for text in line.actions {
        let action = game.read(text)?;
        history.push(played(&game, action, text));
        game.play(action)?;
    }
    let (variant, position) = (game.rules().variant, game.position());
    let actions = game.actions();
    let huffs = actions.iter().filter_map(|&action| match action {
        Action::Huff(square) => Some(variant.square_name(square)),
        _ => None,
    });
    let lost = |color| game.start().pieces(color).len() - position.pieces(color).len();
    let lost = Json::object(&[
        ("white", &lost(Color::White)),
        ("black", &lost(Color::Black)),
    ]);
    let outcome = game.outcome().map(|outcome| {
        Json::object(&[
            ("winner", &outcome.winner),
            ("reason", &outcome.ending.code()),
        ])
    });
    let countdown = game.countdown();
    let countdown = Json::object(&[
        ("reason", &countdown.ending.code()),
        ("moves", &countdown.plies.div_ceil(2)),
    ]);
    let repeated = game
        .repeatable_positions()
        .any(|earlier| earlier == position);
    Ok(Json::object(&[
        ("fen", &position.fen(variant)),
        ("turn", &position.turn()),
        ("pieces", &pieces(variant, &position)),
        ("lost", &lost),
        ("history", &Json::list(history)),
        ("routes", &routes(&game, &actions)),
        ("huffs", &Json::list(huffs)),
        ("compelled", &game.is_compelled()),
        ("duty", &duty(&game, &actions)),
        ("outcome", &outcome),
        ("countdown", &countdown),
        ("repeated", &repeated),
    ]))
}

/// The rule that binds the side to move, if it can do nothing but capture.
fn duty(game: &Game, actions: &[Action]) -> Option<&'static str> {
    let (variant, position) = (game.rules().variant, game.position());
    let captures = |action: &Action| action.as_move().is_some_and(Move::is_capture);
    let is_bound = game.rules().capture == Capture::Compulsory;
    if !is_bound || actions.is_empty() || !actions.iter().all(captures) {
        return None;
    }
    let starts_backward = |route: Route| {
        let [from, to] = [0, 1].map(|hop| variant.place(route.squares[hop]).0);
        let is_man = !position.kings().contains(route.squares[0]);
        is_man && from != to && (to > from) == (position.turn() == Color::White)
    };
    let mut routes = actions.iter().flat_map(|&action| game.routes(action));
    Some(if routes.all(starts_backward) {
        "capture-backward"
    } else {
        "capture"
    })
}

fn routes(game: &Game, actions: &[Action]) -> Json {
    let variant = game.rules().variant;
    let mut described = Vec::new();
    for (index, &action) in actions.iter().enumerate() {
        for route in game.routes(action) {
            described.push(Json::object(&[
                ("action", &route.text(variant)),
                ("move", &index),
                ("path", &names(variant, &route.squares)),
                ("taken", &names(variant, &route.captured)),
            ]));
        }
    }
    Json::list(described)
}

/// An action that is about to be played, by the route that `text` spells if it spells one.
fn played(game: &Game, action: Action, text: &str) -> Json {
    let (variant, position) = (game.rules().variant, game.position());
    let routes = game.routes(action);
    let spelled = routes.iter().find(|route| route.text(variant) == text);
    let route = spelled.or(routes.first());
    let written = route.map_or_else(|| game.write(action), |route| route.text(variant));
    let (kind, path, taken) = match (action, route) {
        (_, Some(Route { squares, captured })) => ("move", &squares[..], captured.clone()),
        (Action::Huff(square), _) => ("huff", &[][..], vec![square]),
        _ => ("compel", &[][..], Vec::new()),
    };
    let taken = taken
        .into_iter()
        .map(|square| piece(variant, &position, square));
    Json::object(&[
        ("kind", &kind),
        ("action", &written),
        ("side", &position.turn()),
        ("path", &names(variant, path)),
        ("taken", &Json::list(taken)),
        ("crowned", &action.as_move().is_some_and(|made| made.crowns)),
        ("before", &position.fen(variant)),
    ])
}

pub(crate) fn pieces(variant: Variant, position: &Position) -> Json {
    let occupied = position.occupied();
    Json::list(occupied.map(|square| piece(variant, position, square)))
}

fn piece(variant: Variant, position: &Position, square: Square) -> Option<Json> {
    let piece = position.piece_at(square)?;
    Some(Json::object(&[
        ("square", &variant.square_name(square)),
        ("side", &piece.color),
        ("king", &piece.king),
    ]))
}
