//! One tag, however it is quoted.

use super::cursor::Cursor;
use crate::tags::standard_name;
use crate::text::fold;

/// How many lines a mail program may have wrapped one value over.
const MAX_WRAPPED_LINES: usize = 8;

/// Reads `[Name ` and stops at the value. The cursor means nothing after a `None`.
fn name<'a>(cursor: &mut Cursor<'a>) -> Option<&'a str> {
    if !cursor.eat('[') {
        return None;
    }
    cursor.skip_blanks();
    let name =
        cursor.skip_while(|letter| letter.is_ascii_alphanumeric() || matches!(letter, '_' | '-'));
    let mut spaced = cursor.skip_blanks();
    spaced |= cursor
        .take_if(|letter| matches!(letter, ':' | '='))
        .is_some();
    spaced |= !cursor.skip_while(|letter| letter <= ' ').is_empty();
    let quoted = cursor.peek().is_some_and(is_quote);
    (!name.is_empty() && (quoted || spaced && standard_name(name).is_some())).then_some(name)
}

pub(super) fn starts_with_tag(text: &str) -> bool {
    let mut cursor = Cursor { text, at: 0 };
    cursor.skip_blanks();
    name(&mut cursor).is_some()
}

/// Reads a name and its value. The cursor means nothing after a `None`.
pub(super) fn tag<'a>(cursor: &mut Cursor<'a>) -> Option<(&'a str, String)> {
    let name = name(cursor)?;
    let straight = cursor.rest().starts_with('"');
    if cursor.take_if(is_quote).is_none() {
        let value = cursor.skip_while(|letter| letter != ']' && letter != '\n');
        cursor.eat(']');
        return Some((name, value.to_owned()));
    }
    let (value, length) =
        quoted(cursor.rest(), straight).unwrap_or_else(|| unclosed(cursor.rest()));
    cursor.at += length;
    Some((name, value))
}

fn is_quote(letter: char) -> bool {
    matches!(fold(letter), '"' | '\'')
}

/// The value up to the quote that a bracket follows, so that bare quotes inside it stay text.
fn quoted(text: &str, straight: bool) -> Option<(String, usize)> {
    let mut value = String::new();
    let mut letters = text.char_indices().peekable();
    let mut lines = 1;
    while let Some((index, letter)) = letters.next() {
        let mut ahead = Cursor {
            text,
            at: index + letter.len_utf8(),
        };
        match letter {
            '\\' => value.push(
                letters
                    .next_if(|&(_, next)| next == '"' || next == '\\')
                    .map_or('\\', |(_, next)| next),
            ),
            '\n' => {
                lines += 1;
                let looks_ended = value
                    .trim_end()
                    .ends_with(|last| last == ']' || is_quote(last));
                if looks_ended || lines > MAX_WRAPPED_LINES || starts_with_tag(ahead.rest()) {
                    return None;
                }
                value.push(' ');
            }
            _ => {
                if letter == '"' || !straight && is_quote(letter) {
                    ahead.skip_blanks();
                    if ahead.eat(']') {
                        return Some((value, ahead.at));
                    }
                }
                value.push(letter);
            }
        }
    }
    None
}

/// A value that lacks its quote or its bracket ends with its line.
fn unclosed(text: &str) -> (String, usize) {
    let line = text.split('\n').next().unwrap_or_default();
    let value = line.trim_end().trim_end_matches(']').trim_end();
    (
        value.strip_suffix(is_quote).unwrap_or(value).to_owned(),
        line.len(),
    )
}
