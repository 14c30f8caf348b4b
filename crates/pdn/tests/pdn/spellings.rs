//! A file as people save or type it reads as the clean one does.

use encoding_rs::{Encoding, WINDOWS_1251, WINDOWS_1252, WINDOWS_1256};

use crate::{entries, export, moves, only, warnings};

const CLEAN: &str = "[Event \"Club night\"]\n[Result \"1-0\"]\n\n1. 11-15 22-18 2. 15x22 25x18! {A fair trade} 3. 8-11 1-0\n";

#[track_caller]
fn reads_as_clean(text: impl AsRef<[u8]>) {
    assert_eq!(export(text), export(CLEAN));
}

#[test]
fn any_line_end_and_mark() {
    for line_end in ["\r\n", "\r", "\n\n", " \t\n  ", " "] {
        reads_as_clean(CLEAN.replace('\n', line_end));
    }
    reads_as_clean(format!("\u{feff}{CLEAN}\u{1a}\0\0"));
    assert_eq!(entries(format!("\u{feff}{CLEAN}\u{feff}{CLEAN}")).len(), 2);
}

#[test]
fn a_star_for_the_times_sign() {
    reads_as_clean(CLEAN.replace('x', "*"));
    let double = "[FEN \"W:W22:B1,11,18\"] 22*15*8* 1-5*";
    assert_eq!(moves(double), "1... 22x8 $7 2. 1-5 *");
}

#[test]
fn the_cyrillic_page_of_dos() {
    let text = CLEAN.replace("Club night", "Чемпионат города Москвы, финал");
    assert_eq!(export(encoding_rs::IBM866.encode(&text).0), export(&text));
}

#[test]
fn a_direction_mark_at_the_very_end() {
    reads_as_clean(format!("{CLEAN}\u{200f}"));
    reads_as_clean(format!("{CLEAN}*\n\u{200f}\u{feff}"));
}

#[test]
fn utf16_with_or_without_its_mark() {
    for text in [CLEAN.to_owned(), format!("\u{feff}{CLEAN}")] {
        reads_as_clean(
            text.encode_utf16()
                .flat_map(u16::to_le_bytes)
                .collect::<Vec<_>>(),
        );
        reads_as_clean(
            text.encode_utf16()
                .flat_map(u16::to_be_bytes)
                .collect::<Vec<_>>(),
        );
    }
}

#[test]
fn windows_code_pages_from_a_single_name() {
    let names: [(&'static Encoding, &[&str]); 3] = [
        (
            WINDOWS_1256,
            &[
                "محمد",
                "علي",
                "أحمد بن يوسف",
                "فاطمة",
                "خالد",
                "سعيد",
                "بطولة الكويت",
                "عمر",
                "حسن",
            ],
        ),
        (
            WINDOWS_1251,
            &[
                "Иванов",
                "Абациев Н.",
                "Пётр",
                "Чемпионат СССР",
                "Москва",
                "Анна",
                "Белые",
            ],
        ),
        (
            WINDOWS_1252,
            &[
                "José",
                "40° Campionato",
                "Müller",
                "François Hébert",
                "Città",
                "“Ace” – 1",
            ],
        ),
    ];
    for (encoding, names) in names {
        for name in names {
            let text = format!("[White \"{name}\"]\n1. 11–15 22–18 *");
            let entry = only(encoding.encode(&text).0);
            assert_eq!(
                entry.tags().get("White"),
                Some(*name),
                "{}",
                encoding.name()
            );
            assert_eq!(entry.record().unwrap().line.steps.len(), 2);
        }
    }
    reads_as_clean(WINDOWS_1252.encode(&CLEAN.replace('x', "×")).0);
}

#[test]
fn a_code_page_that_shows_only_late_in_a_large_file() {
    let mut bytes = "[White \"é\"] 1. 11-15 *\r\n".repeat(30_000).into_bytes();
    bytes.extend_from_slice(&WINDOWS_1256.encode("[White \"محمد\"] *").0);
    let games = entries(bytes);
    assert!(
        games[..30_000]
            .iter()
            .all(|game| game.tags().get("White") == Some("é"))
    );
    assert_eq!(
        (games[30_000].tags().get("White"), games[30_000].line),
        (Some("محمد"), 30_001)
    );
}

#[test]
fn any_case_and_punctuation() {
    for (from, to) in [
        ("Event", "EVENT"),
        ("Result", "result"),
        ("x", "X"),
        ("x", "×"),
        ("x", ":"),
        ("x", "-"),
        ("x", " x "),
        ("-", "–"),
        ("-", " - "),
        ("-", "‑"),
        (". ", ".\u{a0}"),
        ("8-", "\u{200e}8\u{200f}-"),
        (" 8-11", " 08-11"),
        ("\"Club night\"", "“Club night”"),
        ("\"Club night\"", "'Club night'"),
        ("\"Club night\"", "Club night"),
        ("night\"]", "night]"),
        ("night\"]", "night\""),
        ("Club night", "Club\nnight"),
        ("fair trade", "fair\n  trade"),
        (". ", "."),
        (". ", ") "),
        (". ", "- "),
        (". ", " "),
        (" 22-18", ", 22-18;"),
        (" 22-18", " 1... 22-18"),
        (" 22-18", " 1. … 22-18"),
        ("18!", "18 !"),
        ("11-15", "1115"),
        (" 1-0\n", "\n"),
        ("[Result \"1-0\"]\n", ""),
        ("1-0", "2-0"),
        ("1-0", "1:0"),
    ] {
        assert_eq!(
            export(CLEAN.replace(from, to)),
            export(CLEAN),
            "{from:?} as {to:?}"
        );
    }
    reads_as_clean(
        CLEAN
            .replace("1. ", "")
            .replace("2. ", "")
            .replace("3. ", ""),
    );
}

#[test]
fn arabic_and_persian_digits() {
    for zero in ['٠', '۰'] {
        let digit = |c: char| {
            c.to_digit(10)
                .and_then(|value| char::from_u32(zero as u32 + value))
        };
        reads_as_clean(
            CLEAN
                .chars()
                .map(|c| digit(c).unwrap_or(c))
                .collect::<String>(),
        );
    }
}

#[test]
fn a_title_above_the_tags() {
    for title in [
        "My games",
        "مبارياتي ٢٠٢٤",
        "Smith v Jones 1-0",
        "Games 1-10, saved 2024-01-05 10:30",
        "11-15 openings",
        "*** Club (draft ***",
        "=====",
        "# Notes\n\n1. Introduction",
        "[Draft] of {mine",
        "2024",
    ] {
        assert_eq!(
            export(format!("{title}\n{CLEAN}")),
            export(CLEAN),
            "{title}"
        );
        assert_eq!(
            export(format!("{CLEAN}\n{title}\n\n{CLEAN}")),
            export(CLEAN.repeat(2)),
            "{title}"
        );
    }
    assert_eq!(
        only("Round 3-4\n1. 11-15").tags().get("Event"),
        Some("Round 3-4")
    );
}

#[test]
fn algebraic_squares_however_typed() {
    for text in ["C3-D4 F6-E5 D4XF6", "c3d4 f6e5 d4f6", "с3-d4 f6-е5 d4хf6"] {
        assert_eq!(moves(text), "1. c3-d4 f6-e5 2. d4:f6 *");
    }
}

#[test]
fn games_with_no_result_between_them() {
    assert_eq!(
        entries("[Event \"a\"]\n1. 11-15\n[Event \"b\"]\n1. 9-13").len(),
        2
    );
    assert_eq!(entries("1. 11-15 23-19 2. 8-11\n\n1. 9-13").len(), 2);
    assert_eq!(
        entries("[Event \"a\"]\n[Site \"x\"]\n\n[Event \"b\"]\n[Site \"y\"]").len(),
        2
    );
}

#[test]
fn a_capture_written_leg_by_leg() {
    assert_eq!(
        moves("[FEN \"W:W22:B11,18\"] 1. 22x15 {on} 2. 15x8"),
        "1... 22x8 {on} *"
    );
}

#[test]
fn old_marks_and_loose_remarks() {
    assert_eq!(moves("1. 11-15* 23-19 *"), "1. 11-15 $7 1... 23-19 *");
    assert_eq!(moves("1. 11-15Out of time 1-0"), "1. 11-15 {Out of time} *");
    assert_eq!(
        warnings("1. 11-15 so far"),
        ["game 1, line 1: \"so far\" is kept as a comment"]
    );
}
