//! Any bytes as a game file: they are read without a panic, and exporting an export changes nothing.

#![no_main]

use dama_pdn::{Entry, Reader};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let once = export(bytes);
    assert_eq!(export(once.as_bytes()), once);
});

fn export(bytes: &[u8]) -> String {
    let write = |entry: Entry| {
        for problem in entry.problem.iter().chain(&entry.warnings) {
            assert!(!problem.to_string().contains('\n'));
        }
        entry.to_string()
    };
    let games: Vec<String> = Reader::new(bytes).flatten().map(write).collect();
    games.join("\n")
}
