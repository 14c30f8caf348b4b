//! The three boards, each laid out in a `u64`.
//!
//! Bits run from the top left, with White at the bottom. A diagonal board leaves one unused bit
//! after every two rows, so that a step is the same shift everywhere and a step off the edge
//! lands on no square.

use crate::{Color, Square, Squares};

/// A board's size and the lines along which pieces move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Geometry {
    Diagonal8,
    Diagonal10,
    Orthogonal8,
}

/// One of a board's four directions. Even ones lead to lower bits, and `d ^ 1` is opposite to `d`.
pub(crate) type Direction = usize;

const LEFT_COLUMN: u64 = 0x0101_0101_0101_0101;

/// Runs the body once for each direction, unrolled so that its shifts are constants.
macro_rules! each_direction {
    ($direction:ident => $body:block) => {{
        let $direction = 0;
        $body
    }
    {
        let $direction = 1;
        $body
    }
    {
        let $direction = 2;
        $body
    }
    {
        let $direction = 3;
        $body
    }};
}
pub(crate) use each_direction;

impl Geometry {
    /// Rows, and columns, on the board.
    #[inline]
    pub const fn size(self) -> usize {
        match self {
            Geometry::Diagonal8 | Geometry::Orthogonal8 => 8,
            Geometry::Diagonal10 => 10,
        }
    }

    #[inline]
    pub const fn is_diagonal(self) -> bool {
        !matches!(self, Geometry::Orthogonal8)
    }

    /// Every playing square.
    #[inline]
    pub const fn squares(self) -> Squares {
        Squares(match self {
            Geometry::Diagonal8 => const { Geometry::Diagonal8.rows(0, 8) },
            Geometry::Diagonal10 => const { Geometry::Diagonal10.rows(0, 10) },
            Geometry::Orthogonal8 => u64::MAX,
        })
    }

    /// The row on which that side's men are crowned.
    #[inline]
    pub const fn crowning_row(self, color: Color) -> Squares {
        let width = if self.is_diagonal() {
            self.size() / 2
        } else {
            self.size()
        };
        let top = (1 << width) - 1;
        Squares(match color {
            Color::White => top,
            Color::Black => top << (self.bits() - width),
        })
    }

    /// The same squares on a board turned half way round.
    #[inline]
    pub(crate) const fn rotate(self, squares: Squares) -> Squares {
        Squares(squares.0.reverse_bits() >> (64 - self.bits()))
    }

    /// A square's row, counted from the top.
    #[inline]
    pub const fn row(self, square: Square) -> usize {
        self.place(square).0
    }

    /// Bits spanned by the board, unused ones included.
    #[inline]
    pub const fn bits(self) -> usize {
        match self {
            Geometry::Diagonal8 => 35,
            Geometry::Diagonal10 => 54,
            Geometry::Orthogonal8 => 64,
        }
    }

    /// Row and column, before any mirroring.
    #[inline]
    pub(crate) const fn place(self, square: Square) -> (usize, usize) {
        if !self.is_diagonal() {
            return (square.index() / 8, square.index() % 8);
        }
        let (cell, stride) = (square.index() * 2 + 1, self.size() + 1);
        (cell / stride, cell % stride)
    }

    pub(crate) const fn square_at(self, row: usize, column: usize) -> Option<Square> {
        if row >= self.size() || column >= self.size() {
            None
        } else if !self.is_diagonal() {
            Some(Square::from_index(row * 8 + column))
        } else if (row + column) % 2 == 1 {
            Some(Square::from_index((row * (self.size() + 1) + column) / 2))
        } else {
            None
        }
    }

    /// The playing squares of rows `first..end`.
    pub(crate) const fn rows(self, first: usize, end: usize) -> u64 {
        let (mut bits, mut cell) = (0, first * self.size());
        while cell < end * self.size() {
            if let Some(square) = self.square_at(cell / self.size(), cell % self.size()) {
                bits |= square.bit();
            }
            cell += 1;
        }
        bits
    }

    /// The diagonal that joins two corners.
    #[inline]
    pub(crate) const fn long_diagonal(self) -> Squares {
        match self {
            Geometry::Diagonal8 => const { Geometry::Diagonal8.corner_to_corner() },
            Geometry::Diagonal10 => const { Geometry::Diagonal10.corner_to_corner() },
            Geometry::Orthogonal8 => const { Geometry::Orthogonal8.corner_to_corner() },
        }
    }

    const fn corner_to_corner(self) -> Squares {
        let (mut bits, mut row) = (0, 0);
        while row < self.size() {
            if let Some(square) = self.square_at(row, self.size() - 1 - row) {
                bits |= square.bit();
            }
            row += 1;
        }
        Squares(bits)
    }

    /// Moves every bit one step. The result may hold unused bits, so mask it with real squares.
    #[inline(always)]
    pub(crate) const fn step(self, bits: u64, direction: Direction) -> u64 {
        let bits = match (self, direction) {
            (Geometry::Orthogonal8, 2) => bits & !LEFT_COLUMN,
            (Geometry::Orthogonal8, 3) => bits & !(LEFT_COLUMN << 7),
            _ => bits,
        };
        let distance = match (self, direction / 2) {
            (Geometry::Orthogonal8, 0) => 8,
            (Geometry::Orthogonal8, _) => 1,
            (_, line) => self.size() / 2 + 1 - line,
        };
        if direction.is_multiple_of(2) {
            bits >> distance
        } else {
            bits << distance
        }
    }

    /// Whether a man of that side may step this way: forward, or sideways where there is such a way.
    #[inline(always)]
    pub(crate) const fn man_may_step(self, color: Color, direction: Direction) -> bool {
        (!self.is_diagonal() && direction >= 2) || direction % 2 == color as usize
    }
}
