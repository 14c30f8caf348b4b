//! Exit codes, streams and `perft`.

use std::process::{Command, Stdio};

use crate::run::{DAMA, assert_says, failure, output};

#[test]
fn wrong_usage_exits_with_2_and_lists_the_choices() {
    assert_says(&failure(2, &["moves", "--variant", "chess"]), "turkish");
    assert_says(&failure(2, &["moves", "--capture", "never"]), "huffing");
    assert_says(&failure(2, &["perft"]), "DEPTH");
    assert_says(&failure(2, &["perft", "300"]), "300");
    assert_says(
        &failure(2, &["moves", "--first=white", "--fen=W:W21:B1"]),
        "--fen",
    );
    assert_says(&failure(2, &["castle"]), "castle");
}

#[test]
fn refused_input_exits_with_1_and_names_the_cause() {
    assert_says(&failure(1, &["moves", "--fen", "W:W33:B1"]), "33");
    assert_says(&failure(1, &["perft", "1", "--fen", ""]), "FEN");
    let message = failure(1, &["moves", "--play", "11-15 22-18 15-19"]);
    assert_says(&message, "move 3 of --play (15-19)");
}

#[test]
fn a_closed_pipe_is_no_error() {
    for arguments in [&["moves"][..], &["moves", "--json"], &["perft", "1"]] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let mut command = Command::new(DAMA);
        command.args(arguments).stdin(Stdio::null());
        command.stderr(writer.try_clone().unwrap()).stdout(writer);
        assert!(command.status().unwrap().success(), "{arguments:?}");
    }
}

#[test]
fn perft_prints_the_count_alone() {
    assert_eq!(output(&["perft", "0"]), "1\n");
    assert_eq!(output(&["perft", "7"]), "179740\n");
    assert_eq!(
        output(&["perft", "5", "--variant", "international"]),
        "27117\n"
    );
    assert_eq!(output(&["perft", "1", "--play", "11-15 22-18"]), "1\n");
}
