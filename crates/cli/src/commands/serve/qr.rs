//! A QR code in a terminal, two rows of it to a line.

use std::io::{self, IsTerminal, Write};

use qrcodegen::{QrCode, QrCodeEcc};

use crate::output::Out;

const MARGIN: i32 = 3;

pub(super) fn write(out: &mut Out, text: &str) -> io::Result<()> {
    let code = QrCode::encode_text(text, QrCodeEcc::Low).map_err(io::Error::other)?;
    // White on black whatever the terminal's theme; the blocks are the light parts.
    let (start, end) = match out.is_terminal() {
        true => ("\x1b[97;40m", "\x1b[0m"),
        false => ("", ""),
    };
    let span = -MARGIN..code.size() + MARGIN;
    for y in span.clone().step_by(2) {
        let block = |x| match (code.get_module(x, y), code.get_module(x, y + 1)) {
            (false, false) => '█',
            (false, true) => '▀',
            (true, false) => '▄',
            (true, true) => ' ',
        };
        let line: String = span.clone().map(block).collect();
        writeln!(out, "{start}{line}{end}")?;
    }
    Ok(())
}
