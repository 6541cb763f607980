//! How sure the tables are of a value, under a game's rules and with its earlier positions.

use std::collections::HashMap;

use draughts_core::{DrawRules, Game, Position, Role};
use draughts_tablebase::{Builder, Evidence, GamePosition, GameTables, Tablebase, Value, Verdict};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use crate::{
    TABLES,
    draw_rule::{search, value_of},
    random_position,
};

/// The longest phase of five pieces: White needs 69 quiet plies.
const LONGEST: &str = "W:WK25,29,K32:BK19,K27";

fn game(fen: &str, limit: u32, quiet: u32) -> Game {
    Game::with_rules(fen.parse().unwrap(), DrawRules::NONE.with_quiet_limit(Some(limit)), quiet)
}

fn built_in(game: &Game) -> GameTables<'static> {
    GameTables::new(game, [&**Tablebase::built_in()])
}

fn verdict(game: &Game) -> Verdict {
    built_in(game).verdict(&GamePosition::of(game)).unwrap().unwrap()
}

#[test]
fn distances_under_one_limit_prove_only_what_is_true_under_another() {
    let tables = Builder::new(3).quiet_limit(9).in_memory().unwrap();
    let mut random = Xoshiro256PlusPlus::seed_from_u64(5);
    for limit in [5, 9, 14] {
        let (mut seen, mut open) = (HashMap::new(), 0);
        for _ in 0..1_000 {
            let position = random_position(&mut random, 3, &[Role::Man, Role::King]);
            let quiet = random.random_range(0..=limit);
            let game = game(&position.to_string(), limit, quiet);
            let verdict = GameTables::new(&game, [&tables]).verdict(&GamePosition::of(&game));
            let (worst, best) = verdict.unwrap().unwrap().bounds();
            let value = value_of(search(position, quiet, limit, &mut seen));
            assert!((worst..=best).contains(&value), "{} under {limit}", game.to_fen());
            open += u32::from(worst != best);
        }
        assert_eq!(open == 0, limit == 9, "{open} were open under {limit}");
    }
}

#[test]
fn between_and_beyond_the_two_rules_a_long_win_is_proved_or_only_estimated() {
    let win = |evidence| Verdict { value: Value::Win, evidence };
    for (limit, quiet, expected) in [
        (50, 0, Verdict::playable(Value::Draw)),
        (70, 0, win(Evidence::Likely)),
        (70, 2, Verdict::playable(Value::Draw)),
        (100, 31, win(Evidence::Playable)),
        // Too few plies are left under the 80-ply rule, but later phases may be longer here.
        (100, 32, win(Evidence::Likely)),
        (100, 40, win(Evidence::Doubtful)),
    ] {
        assert_eq!(verdict(&game(LONGEST, limit, quiet)), expected, "{quiet} of {limit}");
    }
}

#[test]
fn a_small_ending_is_settled_under_a_limit_beyond_both_rules() {
    let fen = "W:WK31,K32:BK2";
    let needed = u32::from(TABLES.plies_to_progress(&fen.parse().unwrap()).unwrap().unwrap());
    let verdicts = [needed, needed - 1].map(|left| verdict(&game(fen, 100, 100 - left)));
    assert_eq!(verdicts, [Value::Win, Value::Draw].map(Verdict::playable));
}

#[test]
fn earlier_positions_leave_a_win_proved_only_if_they_are_further_from_progress() {
    let rules = DrawRules::TOURNAMENT.with_repetition_limit(Some(2));
    let mut game = Game::with_rules(LONGEST.parse().unwrap(), rules, 0);
    let mut setbacks = 0;
    while game.moves().len() < 60 {
        assert!(verdict(&game).is_proved(), "{game:?}");
        let moves = built_in(&game).ranked_moves(&GamePosition::of(&game)).unwrap();
        let unproved = moves.iter().filter(|(_, verdict)| !verdict.is_proved());
        setbacks += unproved.inspect(|it| assert_eq!(it.1.value, Value::Win)).count();
        game.play(moves[0].0).unwrap();
    }
    assert!(setbacks > 0);
}

#[test]
fn the_first_of_the_ranked_moves_wins_with_no_ply_to_spare() {
    // The 60-ply rule's distances are the nearer, but only those of the 80-ply rule know the way.
    for (limit, quiet) in [(80, 11), (69, 0)] {
        let mut game = game(LONGEST, limit, quiet);
        while game.outcome().is_none() {
            let moves = built_in(&game).ranked_moves(&GamePosition::of(&game)).unwrap();
            game.play(moves[0].0).unwrap();
        }
        assert_eq!(game.outcome().unwrap().winner(), Some(game.start().turn()), "{limit}");
    }
}

#[test]
fn only_a_small_ending_under_a_tight_limit_lacks_tables() {
    let missing = |fen, limit| {
        let game = game(fen, limit, 0);
        let tables = built_in(&game).missing_for(&game.position())?.in_memory().unwrap();
        assert!(GameTables::new(&game, [&tables]).missing_for(&game.position()).is_none());
        Some((tables.pieces(), tables.quiet_limit()))
    };
    assert_eq!(missing("W:WK31,K32:BK2", 42), Some((3, 42)));
    assert_eq!(missing("W:WK31,K32:BK1,K2", 20), Some((4, 20)));
    assert_eq!([missing("W:WK31,K32:BK2", 43), missing(LONGEST, 20)], [None, None]);
}

#[test]
fn several_sets_reach_as_far_as_the_largest() {
    let game = game(LONGEST, 60, 0);
    let small = Tablebase::in_memory();
    let reach = |tables: GameTables<'_>| {
        let has_distances = |position: Position| tables.has_distances(&position);
        (tables.most_pieces(), [game.position(), Position::START].map(has_distances))
    };
    assert_eq!(reach(GameTables::new(&game, [&small])), (4, [false, false]));
    assert_eq!(reach(GameTables::new(&game, [&small, Tablebase::built_in()])), (5, [true, false]));
}
