//! Lays out the text below the tags.

use crate::text::{ESCAPED_BRACE, paragraphs, plain};

const LINE_WIDTH: usize = 79;

#[derive(Default)]
pub(crate) struct Movetext {
    text: String,
    line_start: usize,
    /// Parentheses that wait to be glued to the next word.
    opening: usize,
}

impl Movetext {
    /// Adds a word that no line break may split.
    pub(crate) fn word(&mut self, word: &str) {
        if self.text.len() - self.line_start + self.opening + word.len() >= LINE_WIDTH
            && !self.text.is_empty()
        {
            self.text.push('\n');
            self.line_start = self.text.len();
        } else if !self.text.is_empty() {
            self.text.push(' ');
        }
        self.text
            .extend(std::iter::repeat_n('(', std::mem::take(&mut self.opening)));
        self.text.push_str(word);
    }

    pub(crate) fn comment(&mut self, text: &str) {
        let text = paragraphs(text).replace('}', ESCAPED_BRACE.encode_utf8(&mut [0; 4]));
        // The blanks keep a remark from being read back as one of our commands.
        let looks_like_command = ["[%huff", "[%compel"]
            .iter()
            .any(|command| plain(&text).starts_with(command));
        if looks_like_command {
            self.word(&format!("{{ {text} }}"));
        } else if !text.is_empty() {
            self.word(&format!("{{{text}}}"));
        }
    }

    pub(crate) fn setup(&mut self, fen: &str) {
        self.word(&format!("/FEN \"{fen}\"/"));
    }

    pub(crate) fn open(&mut self) {
        self.opening += 1;
    }

    /// A variation with nothing in it is left out.
    pub(crate) fn close(&mut self) {
        match self.opening.checked_sub(1) {
            Some(opening) => self.opening = opening,
            None => self.text.push(')'),
        }
    }

    /// Ends the game with the star, which is the only terminator of PDN 3.0.
    pub(crate) fn finish(mut self) -> String {
        self.word("*");
        self.text + "\n"
    }
}
