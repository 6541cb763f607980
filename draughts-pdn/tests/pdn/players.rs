use draughts_core::Color;
use draughts_pdn::{
    Collection, Exploration, Listing, NameMatch, PdnGame, PlayerOutcome, Query, Summary,
};

const GAMES: &str = r#"
[White "Rossi"] [Black "Verdi"] [Round "3"] [Date "2005.04.12"] 1. 21-17 11-15 2. 25-21 1-0
[White "Verdi"] [Black "Rossi"] [Dati "Assoluto 4° turno"] [Date "2007.03.??"] 1. 22-18 10-14 1-0
[White "Rossi"] [Black "Neri"] 1. 22-18 10-14 2. 27-22 5-10 3. 22-19 1/2-1/2
"#;

fn found(query: Query) -> Vec<u64> {
    Collection::read(GAMES.as_bytes()).unwrap().search(&query).map(|(number, _)| number).collect()
}

#[test]
fn colour_and_outcome_are_those_of_the_first_player_named() {
    let rossi = || Query::new().player("rossi");
    assert_eq!(found(rossi().color(Color::White)), [1, 3]);
    assert_eq!(found(rossi().outcome(PlayerOutcome::Lost)), [2]);
    assert_eq!(found(rossi().color(Color::Black).outcome(PlayerOutcome::Won)), [0; 0]);
    assert_eq!(found(rossi().player("verdi").outcome(PlayerOutcome::Won)), [1]);
    assert_eq!(found(Query::new().player("verdi - rossi").outcome(PlayerOutcome::Won)), [2]);
}

#[test]
fn a_game_with_no_date_is_in_no_period() {
    assert_eq!(found(Query::new().years(2006..=u16::MAX)), [2]);
    assert_eq!(found(Query::new().years(0..=2005)), [1]);
}

#[test]
fn one_field_finds_rounds_openings_lengths_results_and_first_moves() {
    let first: PdnGame = GAMES.lines().nth(1).unwrap().parse().unwrap();
    let opening = format!("Opening {}", first.opening().unwrap().number());
    for (words, numbers) in [
        ("turno 3", &[1][..]),
        ("Round 4 rossi", &[2]),
        (&opening, &[1]),
        ("3 mosse", &[3]),
        ("½-½", &[3]),
        ("22-18 1-0", &[2]),
        ("turno 5", &[]),
    ] {
        assert_eq!(found(Query::new().words(words)), numbers, "{words}");
    }
}

#[test]
fn a_game_that_ends_in_a_position_is_counted_there() {
    let games = Collection::read(GAMES.as_bytes()).unwrap();
    let position = games.get(2).and_then(Listing::game).unwrap().final_position();
    let there = Exploration::of(position, games.iter().filter_map(|(_, game)| game.summary()));
    assert_eq!((there.ended.games, there.ended.wins), (1, 1));
    assert_eq!((there.continuations.len(), there.continuations[0].draws), (1, 1));
}

#[test]
fn a_summary_has_the_main_line_across_a_set_up() {
    let game: PdnGame = "1. 22-18 /FEN \"W:W22:B10,11,18,19\"/ 22x15x6 *".parse().unwrap();
    let summary = Summary::of(&game);
    assert!(summary.main_line().map(|(position, _)| position).eq(game.positions()));
    assert!(summary.main_line().filter_map(|(_, played)| played).eq(game.moves()));
}

#[test]
fn a_mistyped_move_has_its_position_and_the_move_that_was_meant() {
    for text in ["1. 22-19 11-15 2. l9-14 10x19 *", "1. 21-17 (1. 22-19 11-15 2. 19-l4 10x19) *"] {
        let fault = text.parse::<PdnGame>().unwrap_err();
        let meant = fault.meant().unwrap();
        assert_eq!(meant.to_string(), "19-14");
        assert!(fault.candidates().contains(&meant) && fault.sound_part().is_some());
        assert!(fault.mended(meant).unwrap().parse::<PdnGame>().is_ok());
    }
}

#[test]
fn a_name_that_fits_both_players_is_that_of_the_one_that_it_fits_better() {
    let game = |white, black| {
        Summary::of(&format!("[White \"{white}\"] [Black \"{black}\"] *").parse().unwrap())
    };
    let rossi = || Query::new().player("rossi");
    assert_eq!(rossi().side_in(&game("Rossini", "Mario Rossi")), Some(Color::Black));
    assert_eq!(rossi().side_in(&game("Mario Rossi", "Rossi")), Some(Color::Black));
    assert_eq!(rossi().name_match(NameMatch::Words).side_in(&game("Rossini", "Neri")), None);
    assert_eq!(rossi().name_match(NameMatch::Whole).side_in(&game("Mario Rossi", "Neri")), None);
}
