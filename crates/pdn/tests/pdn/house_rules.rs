//! House rules are written into a file and read back.

use dama_pdn::Record;
use dama_rules::{Action, Capture, Color, Game, Rules, Variant};

use crate::{export, moves, only, problem};

#[test]
fn huffs_and_compels_are_comments_with_the_new_position() {
    let tags = "[GameType \"21\"] [CaptureRule \"huffing\"] [FEN \"W:W22,28:B1,11,18\"]";
    assert_eq!(
        moves(&format!("{tags} 28-24 compel 22x8")),
        "1... 28-24 {[%compel]} /FEN \"W:W22,28:B1,11,18\"/ 1... 22x15x8 *"
    );
    assert_eq!(
        moves(&format!("{tags} 22x15 huff:15 1-5")),
        "1... 22x15 {[%huff 15]} /FEN \"B:W28:B1,11\"/ 2. 1-5 *"
    );
}

#[test]
fn without_the_tag_a_missed_capture_is_a_fault() {
    assert!(problem("[GameType \"21\"] 11-15 22-18 9-13").contains("capture is compulsory"));
    assert!(problem("[CaptureRule \"twice\"] 11-15").contains("CaptureRule \"twice\""));
}

#[test]
fn the_other_side_first_is_a_tag_and_a_position() {
    let rules = Rules {
        first: Color::White,
        ..Variant::English.into()
    };
    let text = Record::from(&Game::new(rules)).to_string();
    assert!(
        text.contains("[FirstMove \"White\"]") && text.contains("[FEN \"W:W21,"),
        "{text}"
    );
}

#[test]
fn random_games_come_back_whole_under_every_rule() {
    let mut random = fastrand::Rng::with_seed(1);
    let mut seen = [false; 3];
    for variant in Variant::ALL {
        for capture in Capture::ALL {
            for first in Color::ALL.repeat(6) {
                let mut game = Game::new(Rules {
                    variant,
                    capture,
                    first,
                });
                while let actions @ [_, ..] = &game.actions()[..] {
                    let action = actions[random.usize(..actions.len())];
                    seen[0] |= matches!(action, Action::StopShort(_));
                    seen[1] |= matches!(action, Action::Huff(_));
                    seen[2] |= action == Action::Compel;
                    game.play(action).unwrap();
                }
                let record = Record::from(&game);
                let text = record.to_string();
                let entry = only(export(&text));
                assert_eq!(entry.warnings, [], "{text}");
                let back = entry.into_record().unwrap();
                assert_eq!(
                    (back.rules, back.start, back.score()),
                    (record.rules, record.start, record.score())
                );
                assert_eq!(back.line, record.line, "{text}");
            }
        }
    }
    assert_eq!(seen, [true; 3]);
}
