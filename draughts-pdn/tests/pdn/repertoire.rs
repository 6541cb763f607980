use std::collections::BTreeSet;

use draughts_core::{Color, DrawRules, Game, Move};
use draughts_pdn::{PdnGame, Repertoire};

fn of(color: Color, games: &[&str]) -> Repertoire {
    let games = Vec::from_iter(games.iter().map(|text| text.parse::<PdnGame>().unwrap()));
    let mut repertoire = Repertoire::new(color);
    repertoire.add_games(&games).unwrap();
    repertoire
}

fn lines(repertoire: &Repertoire) -> Vec<String> {
    let text = |line: &Game| Vec::from_iter(line.moves().iter().map(Move::to_string)).join(" ");
    repertoire.lines().iter().map(text).collect()
}

const ONE_ORDER: &str = "21-17 9-13 24-20 12-16 *";
const OTHER_ORDER: &str = "24-20 9-13 21-17 *";

#[test]
fn a_line_stays_while_another_order_of_moves_leads_to_it() {
    let mut repertoire = of(Color::Black, &[ONE_ORDER, OTHER_ORDER]);
    assert_eq!(lines(&repertoire), ["21-17 9-13 24-20 12-16", "24-20 9-13 21-17"]);
    repertoire.remove_line(&repertoire.lines()[0]);
    assert_eq!(lines(&repertoire), ["24-20 9-13 21-17 12-16"]);
}

#[test]
fn removing_a_line_leaves_the_moves_of_the_others() {
    let mut repertoire = of(Color::Black, &["22-18 10-14 27-22 (23-19 14x23) 5-10 *"]);
    let line = repertoire.lines().remove(0);
    repertoire.remove_line(&line);
    assert_eq!(lines(&repertoire), ["22-18 10-14 27-22 5-10"]);
    let line = repertoire.lines().remove(0);
    repertoire.remove_line(&line);
    assert!(repertoire.is_empty());
}

#[test]
fn the_players_own_bad_moves_are_left_out() {
    let game = ["1. 22-18? 10-14 (1... 12-16?? 2. 18-14) *"];
    assert!(of(Color::White, &game).is_empty());
    assert_eq!(lines(&of(Color::Black, &game)), ["22-18 10-14"]);
}

#[test]
fn a_game_of_kings_may_come_back_to_a_position() {
    let repertoire = of(Color::White, &["[FEN \"W:WK32:BK1\"] 32-28 1-5 28-32 5-1 32-28 *"]);
    assert_eq!(lines(&repertoire), ["32-28 1-5 28-32 5-1"]);
}

/// Every line of so many plies from the start.
fn all_lines(plies: usize) -> Vec<Game> {
    let longer = |line: &Game| {
        let with = |mv| {
            let mut line = line.clone();
            line.play(mv).unwrap();
            line
        };
        Vec::from_iter(line.legal_moves().into_iter().map(with))
    };
    let start = vec![Game::new().under(DrawRules::NONE)];
    (0..plies).fold(start, |lines, _| lines.iter().flat_map(longer).collect())
}

#[test]
fn its_lines_and_its_stored_form_each_have_all_its_moves() {
    let plies = |lines: &[Game]| {
        let of_line = |line: &Game| {
            let positions = line.positions().iter().map(|position| position.to_bytes());
            Vec::from_iter(positions.zip(line.moves().iter().copied()))
        };
        BTreeSet::from_iter(lines.iter().flat_map(of_line))
    };
    let given = all_lines(4);
    let mut repertoire = of(Color::White, &["[FEN \"B:WK32:BK1\"] 1-5 32-28 *"]);
    repertoire.add_games(&Vec::from_iter(given.iter().map(PdnGame::from))).unwrap();
    assert_eq!(repertoire.len(), plies(&given).len() + 2);
    assert_eq!(plies(&repertoire.lines()).len(), repertoire.len());
    let stored = serde_json::to_string(&repertoire).unwrap();
    assert_eq!(serde_json::from_str::<Repertoire>(&stored).unwrap(), repertoire);
}

#[test]
fn too_many_moves_add_none() {
    let mut repertoire = of(Color::White, &[ONE_ORDER]);
    assert!(repertoire.add_games(&Vec::from_iter(all_lines(7).iter().map(PdnGame::from))).is_err());
    assert_eq!(repertoire.len(), 4);
}
