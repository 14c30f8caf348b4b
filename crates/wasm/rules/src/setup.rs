//! A board in the editor, which may hold anything, and what is wrong with it.

use dama_rules::{Color, Game, Position, Rules, Setup, Squares, Variant};
use dama_wasm_shared::Json;

use crate::view::pieces;

pub(crate) fn describe(variant: Variant, setup: Setup) -> Json {
    let rules = Rules::from(variant);
    let [white, black] = [Color::White, Color::Black].map(|color| setup.pieces(color));
    let is_king = |&square: &_| setup.piece_at(square).is_some_and(|piece| piece.king);
    let kings: Squares = (white | black).filter(is_king).collect();
    let mut flaws = Vec::new();
    let mut add = |code: &str, side: Color, squares: Squares, playable: bool| {
        flaws.push(Json::object(&[
            ("code", &code),
            ("side", &side),
            ("squares", &Json::list(variant.square_names(squares))),
            ("playable", &playable),
        ]));
    };

    let uncrowned = setup.uncrowned(variant);
    if !uncrowned.is_empty() {
        add("uncrowned", setup.turn, uncrowned, false);
    } else if let Ok(position) = setup.into_position(variant)
        && let Some(outcome) = Game::from_position(rules, position).outcome()
    {
        let loser = outcome.winner.map_or(setup.turn, |winner| !winner);
        add(outcome.ending.code(), loser, Squares::EMPTY, false);
    }
    for side in Color::ALL {
        let (own, at_start) = (setup.pieces(side), rules.start().pieces(side));
        if own.len() > at_start.len() {
            add("too-many", side, Squares::EMPTY, true);
        }
        // Men never move backward, so none reaches a home row on which none starts.
        let home = variant.geometry().crowning_row(!side);
        let behind = own & !kings & home & !at_start;
        if !behind.is_empty() {
            add("behind", side, behind, true);
        }
    }

    let placed = Position::from_parts(white, black, kings, setup.turn);
    Json::object(&[
        ("fen", &setup.fen(variant)),
        ("turn", &setup.turn),
        ("pieces", &pieces(variant, &placed)),
        ("flaws", &Json::list(flaws)),
    ])
}
