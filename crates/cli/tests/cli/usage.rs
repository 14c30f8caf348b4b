//! Exit codes, streams and `perft`.

use std::io::Write;
use std::process::Command;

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
    for (arguments, input) in [
        (&["moves"][..], ""),
        (&["moves", "--json"], ""),
        (&["perft", "1"], ""),
        (&["play"], "11-15\n"),
        (&["analyse", "--depth=1"], ""),
        (&["analyse", "--depth=1", "--json"], ""),
        (&["probe", "--fen=W:WK23:BK4"], ""),
        (&["tables", "build", "--pieces=2"], ""),
        (&["hub"], "hub\n"),
        (&["pdn", "check", "-"], "11-15"),
        (&["pdn", "check", "-", "--json"], "11-15"),
        (&["pdn", "export", "-"], "11-15"),
        (&["completions", "bash"], ""),
        (&["--help"], ""),
    ] {
        let (stdin, mut typed) = std::io::pipe().unwrap();
        typed.write_all(input.as_bytes()).unwrap();
        drop(typed);
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let mut command = Command::new(DAMA);
        command.args(arguments).stdin(stdin);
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

#[test]
fn names_are_read_in_either_case() {
    let typed = [
        "moves",
        "--variant=Pool",
        "--capture=HUFFING",
        "--first=White",
    ];
    assert_says(&output(&typed), "21-17");
}

#[test]
fn moves_may_be_pasted_with_their_numbers() {
    let plain = output(&["moves", "--play", "11-15 23-19 8-11"]);
    for pasted in ["1. 11-15 23-19 2. 8-11", "1.11-15, 1...23-19, 2.8-11"] {
        assert_eq!(output(&["moves", "--play", pasted]), plain);
    }
}

#[test]
fn moves_are_listed_by_their_squares() {
    let listed = output(&["moves"]).replace('\n', " ");
    assert_eq!(listed, "9-13 9-14 10-14 10-15 11-15 11-16 12-16 ");
}

#[test]
fn completions_know_the_commands_and_the_rule_sets() {
    for shell in ["bash", "zsh", "fish"] {
        let script = output(&["completions", shell]);
        assert_says(&script, "two-players");
        assert_says(&script, "brazilian");
    }
}
