//! `dama moves`, mostly on positions that other programs got wrong.

use serde_json::{Value, json};

use crate::run::{self, assert_says};

fn arguments<'a>(variant: &'a str, fen: &'a str, play: &'a str) -> [&'a str; 7] {
    ["moves", "--variant", variant, "--fen", fen, "--play", play]
}

fn report(variant: &str, fen: &str, play: &str) -> Value {
    run::json(&arguments(variant, fen, play))
}

fn moves(variant: &str, fen: &str) -> Vec<String> {
    let output = run::output(&arguments(variant, fen, ""));
    let mut moves: Vec<_> = output.lines().map(str::to_owned).collect();
    moves.sort();
    moves
}

fn refusal(variant: &str, fen: &str, play: &str) -> String {
    run::failure(1, &arguments(variant, fen, play))
}

#[test]
fn one_king_each_is_played_out() {
    let successors = json!([{"move": "29x22", "fen": "B:WK22:B"}]);
    let expected = json!({"fen": "W:WK29:BK25", "status": "ongoing", "moves": successors});
    assert_eq!(report("english", "W:WK29:BK25", ""), expected);
    assert_eq!(
        report("english", "W:WK29:BK25", "29x22")["status"],
        "white-wins"
    );
}

#[test]
fn a_side_that_cannot_move_loses() {
    let blocked = report("english", "W:WK27:B28", "27-32");
    assert_eq!(
        (&blocked["status"], &blocked["moves"]),
        (&json!("white-wins"), &json!([]))
    );
    assert_eq!(
        report("international", "B:W50:B", "")["status"],
        "white-wins"
    );
    assert_eq!(
        report("international", "W:W:B1", "")["status"],
        "black-wins"
    );
}

#[test]
fn a_third_repetition_is_a_draw() {
    let shuffle = "29-25 4-8 25-29 8-4 ".repeat(2);
    let drawn = report("english", "W:WK29:BK4", &shuffle);
    assert_eq!(
        (&drawn["status"], &drawn["moves"]),
        (&json!("draw"), &json!([]))
    );
}

#[test]
fn crowning_ends_an_english_move_but_not_a_russian_one() {
    let crowned = json!([{"move": "11x2", "fen": "B:WK2:B6"}]);
    assert_eq!(report("english", "W:W11:B6,7", "")["moves"], crowned);
    assert_eq!(moves("russian", "W:Wh6:Bg7,c5,d2"), ["h6:f8:b4:e1"]);
    assert_eq!(
        report("russian", "W:Wh6:Bg7,c5,d2", "h6xf8xb4xe1")["fen"],
        "B:WKe1:B"
    );
}

#[test]
fn a_king_keeps_its_colour_on_an_end_row() {
    assert_eq!(
        report("english", "W:W21:BK6", "21-17 6-1")["fen"],
        "W:W17:BK1"
    );
}

#[test]
fn house_rules_decide_whether_a_capture_may_be_ignored() {
    let ignore = arguments("english", "W:W22,28:B18", "28-24");
    assert_says(&run::failure(1, &ignore), "the man on 22 must capture");
    let under = |rule| run::output(&[&ignore[..], &["--capture", rule]].concat());
    assert!(!under("optional").contains("huff"));
    assert_says(&under("huffing"), "huff:22\ncompel\n");
}

#[test]
fn either_side_may_move_first() {
    let turn = |arguments| run::json(arguments)["fen"].as_str().unwrap()[..1].to_owned();
    assert_eq!(turn(&["moves"]), "B");
    assert_eq!(turn(&["moves", "--first", "white"]), "W");
}

#[test]
fn a_circular_capture_is_one_move_in_either_direction() {
    for (variant, fen, routes, after) in [
        (
            "english",
            "B:W6,7,14,15:BK2",
            ["2x11x18x9x2", "2x9x18x11x2"],
            "W:W:BK2",
        ),
        (
            "international",
            "W:WK2:B7,8,17,18",
            ["2x13x22x11x2", "2x11x22x13x2"],
            "B:WK2:B",
        ),
    ] {
        let listed = moves(variant, fen);
        let circles = listed.iter().filter(|text| text.ends_with("x2"));
        assert_eq!((circles.count(), listed.len()), (1, 1), "{listed:?}");
        for route in routes {
            assert_eq!(report(variant, fen, route)["fen"], after);
        }
    }
}

#[test]
fn a_capture_is_named_by_its_route_or_its_ends_but_never_a_part() {
    assert_says(
        &refusal("english", "W:W22:B11,18", "22x15"),
        "unfinished: the move is 22x15x8",
    );
    for text in ["22x15x8", "22x8", "٢٢x٨"] {
        assert_eq!(report("english", "W:W22:B11,18", text)["fen"], "B:W8:B");
    }
}

#[test]
fn captures_that_share_both_ends_need_their_routes() {
    assert_eq!(
        moves("international", "W:WK1:B12,13,19,20"),
        ["1x18x9x25", "1x23x14x25"]
    );
    let message = refusal("international", "W:WK4:B13,20,32,37", "4x15");
    for part in ["ambiguous", "4x27x38x15", "4x31x42x15"] {
        assert_says(&message, part);
    }
}

#[test]
fn a_move_cannot_be_played_twice() {
    assert_says(
        &refusal("international", "W:WK2,25:B14,15,16", "25-20 25-20"),
        "move 2",
    );
}

#[test]
fn international_men_must_capture_backward() {
    assert_eq!(moves("international", "W:W28:BK33,5"), ["28x39"]);
    assert_says(
        &refusal("international", "W:W28:BK33,5", "28-22"),
        "men capture backward",
    );
}

#[test]
fn a_fen_may_hold_ranges_but_no_man_on_his_crowning_row() {
    assert_eq!(moves("international", "W:W31-50:B1-20").len(), 9);
    let message = refusal("international", "W:W4:B49", "");
    for part in ["bad FEN", "4", "49"] {
        assert_says(&message, part);
    }
}
