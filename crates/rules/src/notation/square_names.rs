//! What each rule set calls a square, and where it draws it.

use super::plain;
use crate::{Naming, Square, Squares, Variant};

impl Variant {
    /// Row and column as drawn, from the top left, with White at the bottom.
    pub fn place(self, square: Square) -> (usize, usize) {
        let (row, column) = self.geometry().place(square);
        (row, self.mirror(column))
    }

    /// The playing square that is drawn there, if any.
    pub fn square_at(self, row: usize, column: usize) -> Option<Square> {
        (column < self.geometry().size())
            .then(|| self.geometry().square_at(row, self.mirror(column)))?
    }

    pub fn square_name(self, square: Square) -> String {
        if self.rule_set().naming != Naming::Algebraic {
            return self.square_number(square).to_string();
        }
        let (row, column) = self.place(square);
        format!(
            "{}{}",
            char::from(b'a' + column as u8),
            self.geometry().size().saturating_sub(row)
        )
    }

    /// The names of the squares, in the notation's own order.
    pub fn square_names(self, squares: Squares) -> Vec<String> {
        self.in_order(squares)
            .into_iter()
            .map(|square| self.square_name(square))
            .collect()
    }

    /// Reads a square's name. Diagonal boards with algebraic names take numbers too, as old files use.
    pub fn parse_square(self, text: &str) -> Option<Square> {
        self.parse_plain_square(plain(text).trim())
    }

    /// The square with this number, counted from 1. The orthogonal board has no numbers.
    pub fn numbered_square(self, number: usize) -> Option<Square> {
        let size = self.geometry().size();
        let count = size * size / 2;
        if !self.geometry().is_diagonal() || !(1..=count).contains(&number) {
            return None;
        }
        let index = if self.rule_set().naming == Naming::FromBottomRight {
            count - number
        } else {
            number - 1
        };
        let (row, column) = (index * 2 / size, index * 2 % size);
        self.square_at(row, column)
            .or_else(|| self.square_at(row, column + 1))
    }

    /// A square's number, counted from 1.
    pub fn square_number(self, square: Square) -> usize {
        let (size, (row, column)) = (self.geometry().size(), self.place(square));
        let index = (row * size + column) / 2;
        match self.rule_set().naming {
            Naming::FromBottomRight => (size * size / 2).saturating_sub(index),
            _ => index + 1,
        }
    }

    pub(super) fn parse_plain_square(self, text: &str) -> Option<Square> {
        match *text.as_bytes() {
            [file @ b'a'..=b'h', rank @ b'1'..=b'8']
                if self.rule_set().naming == Naming::Algebraic =>
            {
                self.square_at(usize::from(b'8' - rank), usize::from(file - b'a'))
            }
            [b'0'..=b'9', ..] => self.numbered_square(text.parse().ok()?),
            _ => None,
        }
    }

    /// Sorted by number, or by rank and then file.
    pub(crate) fn in_order(self, squares: Squares) -> Vec<Square> {
        let mut squares: Vec<Square> = squares.collect();
        crate::sorting::sort_by_key(&mut squares, |&square| self.ordinal(square));
        squares
    }

    pub(super) fn ordinal(self, square: Square) -> usize {
        let (row, column) = self.place(square);
        match self.rule_set().naming {
            Naming::Algebraic => 7usize.saturating_sub(row) * 8 + column,
            _ => self.square_number(square),
        }
    }

    fn mirror(self, column: usize) -> usize {
        if self.rule_set().mirrored {
            (self.geometry().size() - 1).saturating_sub(column)
        } else {
            column
        }
    }
}
