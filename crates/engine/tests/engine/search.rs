use std::time::Duration;

use dama_engine::{Analysis, Engine, Limits, Monitor, plies_to_end};
use dama_rules::{Action, Capture, Color, Game, Rules, Variant, Variant::English};
use dama_tablebase::{Tables, Verdict};

use crate::{engine, game};

/// White gives one man and takes two: 22-18 14x23 26x19x12.
const SHOT: &str = "W:W22,26,30:B14,16";

fn analyse(game: &Game, limits: &Limits) -> Analysis {
    let mut engine = engine(game.rules().variant);
    engine.analyse(game, limits, &mut ()).unwrap()
}

fn best(game: &Game, limits: &Limits) -> String {
    game.write(analyse(game, limits).best().action())
}

#[test]
fn it_gives_one_to_take_two_and_knows_the_distance() {
    let game = game(English, SHOT, "");
    let found = analyse(&game, &Limits::depth(6));
    assert_eq!(game.write(found.best().action()), "22-18");
    assert_eq!(plies_to_end(found.best().score), Some(3));

    let last_move = crate::game(English, "W:WK27:B28", "");
    assert_eq!(best(&last_move, &Limits::depth(4)), "27-32");
    let score = analyse(&last_move, &Limits::depth(4)).best().score;
    assert_eq!(plies_to_end(score), Some(1));
}

#[test]
fn its_proofs_agree_with_the_tables() {
    let tables = Tables::built(English, 3).unwrap();
    let mut proofs = 0;
    for (ours, theirs) in (6..=27).flat_map(|ours| (1..=4).map(move |theirs| (ours, theirs))) {
        let game = game(English, &format!("W:WK{ours},K28:BK{theirs}"), "");
        let score = analyse(&game, &Limits::nodes(20_000)).best().score;
        if let Some(plies) = plies_to_end(score) {
            let Some(Verdict::Win(shortest)) = tables.probe(&game.position()) else {
                panic!("a false proof in {}", game.position().fen(English));
            };
            assert!(score > 0 && plies >= shortest.into());
            proofs += 1;
        }
    }
    assert!(proofs > 20, "{proofs}");
}

#[test]
fn a_side_that_is_lost_takes_a_repetition() {
    let game = game(
        English,
        "W:WK1:BK30,K31,K32",
        "1-5 32-28 5-1 28-32 1-5 32-28 5-1 28-32",
    );
    assert!(game.outcome().is_some());
    let game = crate::game(
        English,
        "B:WK1:BK30,K31,K32",
        "32-28 1-5 28-32 5-1 32-28 1-5 28-32",
    );
    let found = analyse(&game, &Limits::depth(6));
    assert_eq!(game.write(found.best().action()), "5-1");
    assert_eq!(found.best().score, 0);
}

#[test]
fn every_rule_set_gets_distinct_legal_lines_and_repeats_them() {
    let limits = Limits {
        lines: 3,
        ..Limits::nodes(20_000)
    };
    for variant in Variant::ALL {
        for capture in [Capture::Compulsory, Capture::Optional, Capture::Huffing] {
            let start = Game::new(Rules::from(variant).with_capture(capture));
            let found = analyse(&start, &limits);
            assert_eq!(found, analyse(&start, &limits));
            assert!((20_000..20_500).contains(&found.nodes));
            let [first, second, third] = &found.lines[..] else {
                panic!("{variant}: not three lines");
            };
            assert!(first.score >= second.score && second.score >= third.score);
            assert!(first.action() != second.action() && second.action() != third.action());
            for line in &found.lines {
                let mut game = start.clone();
                assert!(line.actions.iter().all(|&action| game.play(action).is_ok()));
            }
        }
    }
}

/// A clock that moves on a millisecond whenever it is read.
struct Ticks(u64);

impl Monitor for Ticks {
    fn elapsed(&mut self) -> Duration {
        self.0 += 1;
        Duration::from_millis(self.0)
    }
}

#[test]
fn it_stops_when_the_time_is_up_and_still_has_a_move_with_none() {
    let game = game(English, "", "");
    for milliseconds in [0, 50] {
        let (limits, mut clock) = (Limits::time(Duration::from_millis(milliseconds)), Ticks(0));
        let found = engine(English).analyse(&game, &limits, &mut clock).unwrap();
        assert!(game.actions().contains(&found.best().action()));
        assert_eq!(clock.0, milliseconds.max(1));
    }
}

#[test]
fn two_threads_find_the_same_shot() {
    let (mut engine, game) = (engine(English), game(English, SHOT, ""));
    engine.set_threads(2);
    let found = engine.analyse(&game, &Limits::depth(10), &mut ()).unwrap();
    assert_eq!(plies_to_end(found.best().score), Some(3));
}

#[test]
fn it_huffs_and_under_optional_capture_declines_a_bait() {
    let huffing = Rules::from(English).with_capture(Capture::Huffing);
    let shirked = game(huffing, "W:WK22:B1,18", "22-26");
    let found = analyse(&shirked, &Limits::depth(6));
    assert!(matches!(found.best().action(), Action::Huff(_)));

    let optional = Rules::from(English).with_capture(Capture::Optional);
    let baited = game(optional, SHOT, "22-18");
    assert_ne!(best(&baited, &Limits::depth(2)), "14x23");
}

#[test]
fn tables_give_exact_distances_but_not_under_optional_capture() {
    let score = |rules: Rules| {
        let mut engine = Engine::new(1);
        engine.set_tables(Tables::built(English, 2).unwrap());
        let found = engine.analyse(&game(rules, "W:WK23:BK4", ""), &Limits::depth(1), &mut ());
        plies_to_end(found.unwrap().best().score)
    };
    assert_eq!(score(English.into()), Some(7));
    assert_eq!(
        score(Rules::from(English).with_capture(Capture::Optional)),
        None
    );
}

#[test]
fn it_takes_a_draw_when_worse_or_stuck_but_not_when_better_or_fresh() {
    let accepts = |fen, side| engine(English).accepts_draw(&game(English, fen, ""), side);
    assert!(accepts("W:W21-32:B1-9", Color::Black));
    assert!(!accepts("W:W21-32:B1-9", Color::White));
    assert!(!accepts("", Color::White));
    assert!(accepts("W:WK1,K5:BK28,K32", Color::Black));
}
