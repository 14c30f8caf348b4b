//! Turns a stream of bytes in whatever encoding into text whose lines end in `\n`.

use std::io::Read;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{
    Encoding, ISO_8859_2, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1250, WINDOWS_1251, WINDOWS_1252,
    WINDOWS_1254, WINDOWS_1256, WINDOWS_1257,
};

use crate::ReadError;

const CHUNK_BYTES: usize = 256 * 1024;
const ENOUGH_LETTERS: usize = 24;

/// Files that people mistake for a game file, by their first bytes.
const OTHER_FORMATS: [(&[u8], &str); 8] = [
    (b"PK\x03\x04", "a ZIP archive or an office document"),
    (b"\x1f\x8b", "a gzip archive"),
    (b"Rar!", "a RAR archive"),
    (b"%PDF-", "a PDF document"),
    (b"{\\rtf", "a rich-text document"),
    (b"\xd0\xcf\x11\xe0", "an office document"),
    (b"\xff\xfe\0\0", "UTF-32"),
    (b"\0\0\xfe\xff", "UTF-32"),
];

enum Mode {
    Utf16(encoding_rs::Decoder),
    /// Decided line by line, since collections are often files of several encodings joined.
    Bytes(Box<CodePage>),
}

pub(crate) struct Decoder<R> {
    input: R,
    bytes: Vec<u8>,
    mode: Option<Mode>,
    after_return: bool,
}

impl<R: Read> Decoder<R> {
    pub(crate) fn new(input: R) -> Self {
        Self {
            input,
            bytes: Vec::new(),
            mode: None,
            after_return: false,
        }
    }

    /// Appends the next stretch of text. Returns whether more may follow.
    pub(crate) fn read(&mut self, out: &mut String) -> Result<bool, ReadError> {
        let read = (&mut self.input)
            .take(CHUNK_BYTES as u64)
            .read_to_end(&mut self.bytes)?;
        let more = read == CHUNK_BYTES;
        let mode = match &mut self.mode {
            Some(mode) => mode,
            unset => unset.insert(sniff(&self.bytes)?),
        };
        let mut text = String::new();
        let used = match mode {
            Mode::Utf16(decoder) => {
                text.reserve(self.bytes.len() * 2 + 16);
                decoder.decode_to_string(&self.bytes, &mut text, !more).1
            }
            Mode::Bytes(code_page) => {
                let end = if more {
                    safe_cut(&self.bytes)
                } else {
                    self.bytes.len()
                };
                code_page.decode(&self.bytes[..end], &mut text);
                end
            }
        };
        self.bytes.drain(..used);
        self.unify_line_ends(&text, out);
        Ok(more)
    }

    fn unify_line_ends(&mut self, text: &str, out: &mut String) {
        for (index, piece) in text.split('\r').enumerate() {
            if index > 0 {
                out.push('\n');
            }
            let after_return = index > 0 || self.after_return;
            out.push_str(
                piece
                    .strip_prefix('\n')
                    .filter(|_| after_return)
                    .unwrap_or(piece),
            );
        }
        self.after_return = text.ends_with('\r');
    }
}

fn sniff(bytes: &[u8]) -> Result<Mode, ReadError> {
    if let Some((_, format)) = OTHER_FORMATS
        .iter()
        .find(|(magic, _)| bytes.starts_with(magic))
    {
        return Err(ReadError::NotText(format));
    }
    if let Some((encoding, _)) = Encoding::for_bom(bytes).filter(|(found, _)| *found != UTF_8) {
        return Ok(Mode::Utf16(encoding.new_decoder()));
    }
    // Without a mark, UTF-16 shows in the zero half of each ASCII character.
    let head = &bytes[..bytes.len().min(1024)];
    let pairs =
        |wanted: fn(&[u8]) -> bool| head.chunks_exact(2).filter(|pair| wanted(pair)).count();
    let little = pairs(|pair| pair[0] != 0 && pair[1] == 0);
    let big = pairs(|pair| pair[0] == 0 && pair[1] != 0);
    if little.max(big) * 8 > head.len() && little.min(big) * 8 < little.max(big) {
        return Ok(Mode::Utf16(
            if little > big { UTF_16LE } else { UTF_16BE }.new_decoder(),
        ));
    }
    let unpadded = head
        .iter()
        .rposition(|&byte| byte != 0)
        .map_or(&[][..], |last| &head[..=last]);
    let controls = unpadded
        .iter()
        .filter(|byte| matches!(byte, 0..=8 | 14..=25 | 28..=31))
        .count();
    if controls * 32 > unpadded.len() || unpadded.is_empty() && !head.is_empty() {
        return Err(ReadError::NotText("binary data"));
    }
    Ok(Mode::Bytes(Box::default()))
}

/// Where to stop so that no character is cut in two: after the last line, or else the last blank.
fn safe_cut(bytes: &[u8]) -> usize {
    let after = |wanted: fn(&u8) -> bool| bytes.iter().rposition(wanted).map(|index| index + 1);
    after(is_line_end)
        .or_else(|| after(u8::is_ascii))
        .or_else(|| {
            bytes
                .iter()
                .rposition(|&byte| byte >= 0xc0)
                .filter(|&lead| lead > 0)
        })
        .unwrap_or(bytes.len())
}

fn is_line_end(byte: &u8) -> bool {
    matches!(byte, b'\n' | b'\r')
}

/// Guesses the code page of the lines that are not UTF-8, from all such lines so far.
struct CodePage {
    detector: EncodingDetector,
    /// Letters in words of another alphabet, as against lone accents and signs.
    foreign_letters: usize,
}

impl Default for CodePage {
    fn default() -> Self {
        Self {
            detector: EncodingDetector::new(Iso2022JpDetection::Deny),
            foreign_letters: 0,
        }
    }
}

impl CodePage {
    fn decode(&mut self, bytes: &[u8], out: &mut String) {
        if let Ok(text) = str::from_utf8(bytes) {
            return out.push_str(text);
        }
        let lines = || bytes.split_inclusive(is_line_end);
        for line in lines().filter(|line| !is_utf8(line)) {
            self.learn(line);
        }
        let guess = self.guess();
        for line in lines() {
            let encoding = if is_utf8(line) { UTF_8 } else { guess };
            out.push_str(&encoding.decode_without_bom_handling(line).0);
        }
    }

    /// Shows the detector the words alone: `22×15` and the like would mislead it.
    fn learn(&mut self, line: &[u8]) {
        for word in line.split(|byte| byte.is_ascii() && !byte.is_ascii_alphabetic()) {
            if word.len() > 1 && !word.is_ascii() {
                // Windows keeps its punctuation below 0xc0, where DOS has Cyrillic letters.
                let is_letter = |&&byte: &&u8| byte >= 0xc0 || word.len() > 3;
                let letters = word.iter().filter(is_letter).count();
                if letters > 1 && !word.iter().any(u8::is_ascii) {
                    self.foreign_letters += letters;
                }
                self.detector.feed(word, false);
                self.detector.feed(b" ", false);
            }
        }
    }

    fn guess(&self) -> &'static Encoding {
        let guess = self.detector.guess(None, Utf8Detection::Deny);
        match self.foreign_letters {
            0 if [WINDOWS_1250, ISO_8859_2, WINDOWS_1254, WINDOWS_1257].contains(&guess) => guess,
            0 => WINDOWS_1252,
            // A name or two is too little for the detector, so the likeliest alphabet wins a doubt.
            1..ENOUGH_LETTERS if guess != WINDOWS_1251 => WINDOWS_1256,
            _ => guess,
        }
    }
}

/// True also of UTF-8 with a damaged byte, which should not garble the rest of its line.
fn is_utf8(line: &[u8]) -> bool {
    let (mut sound, mut damaged) = (0, 0);
    for chunk in line.utf8_chunks() {
        sound += chunk
            .valid()
            .chars()
            .filter(|letter| !letter.is_ascii())
            .count();
        damaged += usize::from(!chunk.invalid().is_empty());
    }
    sound >= damaged * 3
}
