//! The rules of eight draughts games.
