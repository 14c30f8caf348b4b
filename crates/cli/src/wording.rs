//! English sentences for what the core reports as values.

use dama_rules::{Ending, Outcome};

pub(crate) fn outcome(Outcome { winner, ending }: Outcome) -> String {
    let why = match ending {
        Ending::NoPieces => "the other side has no pieces left",
        Ending::NoMoves => "the other side cannot move",
        Ending::Repetition => "the same position has come up three times",
        Ending::NoProgress => "nothing was captured and no man advanced for too long",
        Ending::EndgameCount => "the moves allowed for this ending have run out",
        Ending::OnePieceEach => "each side has one piece left",
    };
    match winner {
        Some(winner) => format!("{winner} wins: {why}."),
        None => format!("A draw: {why}."),
    }
}
