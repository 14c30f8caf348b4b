//! A board in plain text.

use dama_rules::{Color, Naming, Piece, Position, Square, Variant};

/// Men are `w` and `b`, and kings are capitals. Numbered squares get a key beside the board, and
/// lettered ones their coordinates along its edges.
pub(super) fn diagram(variant: Variant, position: &Position, bottom: Color) -> String {
    let size = variant.geometry().size();
    let mut places: Vec<usize> = (0..size).collect();
    if bottom == Color::Black {
        places.reverse();
    }
    let cells = |row, width: usize, show: &dyn Fn(Square) -> String| -> String {
        let cell = |&column| variant.square_at(row, column).map(show).unwrap_or_default();
        let padded = |text: String| format!("{text:>width$}");
        places.iter().map(cell).map(padded).collect()
    };
    let pieces = |row| cells(row, 2, &|square| letter(position.piece_at(square)).into());
    let mut lines: Vec<String> = Vec::new();
    if variant.rule_set().naming == Naming::Algebraic {
        let with_rank = |&row| format!("  {} {}", size - row, pieces(row));
        lines.extend(places.iter().map(with_rank));
        let file = |&column| format!(" {}", char::from(b'a' + column as u8));
        lines.push(format!(
            "    {}",
            String::from_iter(places.iter().map(file))
        ));
    } else {
        let names = |row| cells(row, 2, &|square| variant.square_name(square));
        let with_key = |&row| format!(" {}      {}", pieces(row), names(row));
        lines.extend(places.iter().map(with_key));
    }
    Vec::from_iter(lines.iter().map(|line| line.trim_end())).join("\n")
}

fn letter(piece: Option<Piece>) -> char {
    match piece.map(|piece| (piece.color, piece.king)) {
        None => '.',
        Some((Color::White, false)) => 'w',
        Some((Color::White, true)) => 'W',
        Some((Color::Black, false)) => 'b',
        Some((Color::Black, true)) => 'B',
    }
}
