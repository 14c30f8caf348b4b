use std::collections::HashSet;

use dama_rules::{Action, Color, Ending, Game, Move, Variant, Variant::*};

use crate::{game, play};

/// Moves kings about, with no capture and no repetition, and returns the plies until the draw.
fn idle(variant: Variant, fen: &str, allowed: impl Fn(Move) -> bool) -> (usize, Ending) {
    fn go_on(
        game: &mut Game,
        seen: &mut HashSet<dama_rules::Position>,
        allowed: &impl Fn(Move) -> bool,
    ) -> bool {
        if let Some(outcome) = game.outcome() {
            return outcome.winner.is_none();
        }
        let position = game.position();
        game.rules()
            .legal_moves(&position)
            .into_iter()
            .any(|played| {
                let next = position.after(played);
                let fits = position.kings().contains(played.from)
                    && allowed(played)
                    && !game.rules().can_capture(&next);
                fits && seen.insert(next) && {
                    game.play(Action::Move(played)).unwrap();
                    go_on(game, seen, allowed) || game.undo().is_none()
                }
            })
    }
    let mut game = game(variant, fen);
    let (announced, mut seen) = (game.countdown(), HashSet::from([game.position()]));
    assert!(go_on(&mut game, &mut seen, &allowed));
    let ending = game.outcome().unwrap().ending;
    assert_eq!(
        (usize::from(announced.plies), announced.ending),
        (game.history().len(), ending),
        "{variant} {fen}"
    );
    (game.history().len(), ending)
}

#[test]
fn each_rule_set_has_its_own_no_progress_count() {
    for (variant, fen, moves) in [
        (English, "W:WK29,K30:BK3,K4", 40),
        (Italian, "W:WK29,K30:BK3,K4", 40),
        (Spanish, "W:WK2,K3:BK29,K30", 20),
        (Turkish, "W:WKa1,Kb1:BKg8,Kh8", 50),
        (Russian, "W:WKc1,Ke1:BKb8,Kd8", 15),
        (Brazilian, "W:WKc1,Ke1:BKb8,Kd8", 15),
        (Pool, "W:WK30,K31:BK1,K2", 30),
        (International, "W:WK47,K48:BK1,K2", 25),
    ] {
        assert_eq!(
            idle(variant, fen, |_| true),
            (2 * moves, Ending::NoProgress),
            "{variant}"
        );
    }
}

#[test]
fn endgame_counts_run_from_when_their_material_appears() {
    for (variant, fen, moves) in [
        (International, "W:WK47,36,45:BK1", 16),
        (International, "W:WK47,K48:BK1", 5),
        (International, "W:WK47:BK1", 5),
        (Russian, "W:WKc1,h2:BKd8", 5),
        (Pool, "W:WK30,K31,K32:BK2", 13),
        (Spanish, "W:WK1,K2,K3:BK30", 12),
    ] {
        assert_eq!(
            idle(variant, fen, |_| true),
            (2 * moves, Ending::EndgameCount),
            "{variant} {fen}"
        );
    }
}

#[test]
fn the_spanish_count_waits_for_the_long_diagonal() {
    let mut game = game(Spanish, "W:WK2,K3,K4:BK30");
    assert_eq!(game.countdown().ending, Ending::NoProgress);
    play(&mut game, "2-5");
    assert_eq!(
        (game.countdown().plies, game.countdown().ending),
        (24, Ending::EndgameCount)
    );
}

#[test]
fn the_russian_long_diagonal_count_runs_only_while_it_is_held() {
    let mut game = game(Russian, "B:WKc1,a3,h2:BKh8");
    assert_eq!(game.countdown().plies, 10);
    play(&mut game, "h8-g7 h2-g3");
    assert_eq!(game.countdown().plies, 8);
    play(&mut game, "g7-h6");
    assert_eq!(game.countdown().ending, Ending::NoProgress);
}

#[test]
fn an_endgame_count_outlasts_moves_by_men() {
    let mut game = game(International, "W:WK47,45:BK2");
    play(&mut game, "45-40 2-7 40-35 7-2");
    assert_eq!(game.countdown().plies, 6);
}

#[test]
fn the_third_time_draws_and_an_imported_game_goes_on() {
    let mut game = game(English, "W:WK29:BK4");
    play(&mut game, "29-25 4-8 25-29 8-4 29-25 4-8 25-29");
    assert_eq!(game.outcome(), None);
    play(&mut game, "8-4");
    assert_eq!(game.outcome().unwrap().ending, Ending::Repetition);
    assert!(game.actions().is_empty());
    game.ignore_draws(true);
    play(&mut game, "29-25");
}

#[test]
fn a_win_on_the_last_move_of_a_count_stands() {
    let mut game = game(International, "B:WK46:BK2");
    play(
        &mut game,
        "2-7 46-41 7-1 41-37 1-6 37-32 6-11 32-37 11-28 37x23",
    );
    assert_eq!(game.outcome().unwrap().winner, Some(Color::White));
}

#[test]
fn only_a_forward_step_is_progress_in_turkish() {
    let mut game = game(Turkish, "W:Wa2,b2:Bg7,h7");
    play(&mut game, "b2-c2 g7-f7");
    assert_eq!(game.countdown().plies, 98);
    play(&mut game, "c2-c3");
    assert_eq!(game.countdown().plies, 100);
}

#[test]
fn one_piece_each_draws_in_turkish_unless_one_can_be_taken() {
    assert_eq!(
        game(Turkish, "W:WKa1:Bh7").outcome().unwrap().ending,
        Ending::OnePieceEach
    );
    assert_eq!(game(Turkish, "W:WKh1:Bh7").outcome(), None);
}
