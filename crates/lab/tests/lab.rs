//! The lab's long jobs, at a small size.

use std::{fs, path::Path, process::Command};

/// Runs the lab in that folder, and returns what it printed.
fn lab(folder: &Path, arguments: &str) -> String {
    let run = Command::new(env!("CARGO_BIN_EXE_dama-lab"))
        .current_dir(folder)
        .args(arguments.split(' '))
        .output()
        .unwrap();
    assert!(
        run.status.success(),
        "{}",
        String::from_utf8_lossy(&run.stderr)
    );
    String::from_utf8(run.stdout).unwrap()
}

#[test]
fn a_match_cut_off_in_mid_line_ends_as_a_whole_one_does() {
    let folder = tempfile::tempdir().unwrap();
    let play = || {
        lab(
            folder.path(),
            "match dama,level=3 two-ply --games 12 --journal pairs",
        )
    };
    let whole = play();
    let journal = folder.path().join("pairs");
    let text = fs::read_to_string(&journal).unwrap();
    assert_eq!(text.lines().count(), 1 + 6);
    fs::write(&journal, &text[..text.len() * 2 / 3]).unwrap();
    assert_eq!(play(), whole);
}

#[test]
fn the_sequential_test_stops_a_lopsided_match_early() {
    let folder = tempfile::tempdir().unwrap();
    let printed = lab(
        folder.path(),
        "match dama,level=4 random --games 200 --sprt 0 50 --journal pairs",
    );
    assert!(printed.contains("SPRT passed"), "{printed}");
    let pairs = fs::read_to_string(folder.path().join("pairs")).unwrap();
    assert!(pairs.lines().count() < 30);
}

#[test]
fn self_play_goes_on_from_its_file_and_training_makes_weights_that_play() {
    let folder = tempfile::tempdir().unwrap();
    let lab = |arguments: &str| lab(folder.path(), &format!("{arguments} --variant pool"));
    let samples = || fs::read(folder.path().join("samples")).unwrap();
    lab("selfplay --positions 200 --nodes 30 --out samples");
    let first = samples();
    lab("selfplay --positions 900 --nodes 30 --out samples");
    assert!(samples().len() > first.len() && samples().starts_with(&first));

    lab("train samples --draws 2000 --out weights.bin");
    let printed = lab("match dama,weights=weights.bin random --nodes 300 --games 2");
    assert!(printed.contains("Elo"), "{printed}");
}
