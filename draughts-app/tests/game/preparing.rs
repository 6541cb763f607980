use draughts_app::{
    Backup, Gesture, MemoryStorage, Preparation, RepertoireDrill, Saved, Stage, Storage,
};
use draughts_core::Color;
use draughts_pdn::Summary;

const MINUTE: u32 = 60;
const DAY: u32 = 24 * 60 * MINUTE;
const NOW: u32 = 20_000 * DAY;
/// A ballot, and two replies to Black's first move of its own.
const LINES: &str = "1. 22-18 10-14 2. 27-22 5-10 3. 22-19 (3. 23-19 14x23) 1-5 *";

type Drill<'a> = RepertoireDrill<&'a mut MemoryStorage>;

fn prepared(lines: &str) -> MemoryStorage {
    let mut storage = MemoryStorage::default();
    add(&mut storage, lines);
    storage
}

fn add(storage: &mut MemoryStorage, lines: &str) {
    let game = lines.parse().unwrap();
    let mut saved = Saved::<_, Preparation>::open(storage);
    saved.change(|all| all.edit(Color::Black, |lines| lines.add_game(&game))).unwrap();
}

fn drill(storage: &mut MemoryStorage, now: u32) -> Drill<'_> {
    RepertoireDrill::new(Saved::open(storage), Color::Black, now)
}

fn answer(drill: &mut Drill<'_>, text: &str, now: u32) {
    let route = Vec::from_iter(drill.game().parse_move(text).unwrap().route());
    drill.enter(&Gesture::through(&route).unwrap(), now).unwrap();
    while drill.stage() == Stage::Replying {
        drill.reply();
    }
}

fn workload(storage: &mut MemoryStorage, now: u32) -> [usize; 3] {
    let workload = Saved::<_, Preparation>::open(storage).get().workload(Color::Black, now);
    [workload.due, workload.new, workload.later]
}

fn next_due(storage: &mut MemoryStorage, now: u32) -> u32 {
    Saved::<_, Preparation>::open(storage).get().workload(Color::Black, now).next_due.unwrap()
}

#[test]
fn a_drill_begins_after_the_ballot_and_asks_for_no_forced_move() {
    let mut storage = prepared(LINES);
    assert_eq!(workload(&mut storage, NOW), [0, 2, 0]);
    let mut drill = drill(&mut storage, NOW);
    assert_eq!(drill.game().moves().len(), 3);
    answer(&mut drill, "5-10", NOW);
    assert_eq!(drill.game().moves().last().unwrap().to_string(), "22-19");
    answer(&mut drill, "1-5", NOW);
    assert_eq!(drill.stage(), Stage::Solved);
    assert!(!drill.next_line(NOW));
}

#[test]
fn a_wrong_move_is_not_played_and_comes_up_sooner_than_a_right_one() {
    let line = "1. 22-18 10-14 2. 27-22 5-10 *";
    let [mut missed, mut known] = [prepared(line), prepared(line)];
    let mut first = drill(&mut missed, NOW);
    answer(&mut first, "12-16", NOW);
    assert_eq!((first.stage(), first.game().moves().len()), (Stage::Wrong, 3));
    assert_eq!(first.answers()[0].to_string(), "5-10");
    answer(&mut first, "5-10", NOW);
    answer(&mut drill(&mut known, NOW), "5-10", NOW);
    assert!(next_due(&mut missed, NOW) < next_due(&mut known, NOW));
}

#[test]
fn each_right_answer_puts_the_next_further_off() {
    let mut storage = prepared("1. 22-18 10-14 2. 27-22 5-10 *");
    let (mut now, mut last_gap) = (NOW, 0);
    for _ in 0..5 {
        answer(&mut drill(&mut storage, now), "5-10", now);
        let gap = next_due(&mut storage, now) - now;
        assert!(gap > last_gap, "{gap} after {last_gap}");
        (now, last_gap) = (now + gap, gap);
    }
    assert!(last_gap > 30 * DAY);
}

#[test]
fn a_drill_reaches_the_lines_behind_each_of_the_players_moves() {
    let mut storage = prepared("1. 22-18 10-14 2. 27-22 5-10 (2... 12-16 3. 22-19 5-10) *");
    let mut drill = drill(&mut storage, NOW);
    answer(&mut drill, "5-10", NOW);
    assert!(drill.next_line(NOW));
    while drill.stage() == Stage::Replying {
        drill.reply();
    }
    assert_eq!(drill.game().moves()[3].to_string(), "12-16");
}

#[test]
fn going_through_all_asks_once_and_postpones_nothing() {
    let mut storage = prepared("1. 22-18 10-14 2. 27-22 5-10 *");
    answer(&mut drill(&mut storage, NOW), "5-10", NOW);
    let due = next_due(&mut storage, NOW);
    let mut again = drill(&mut storage, NOW + 1);
    assert!(again.go_through_all(NOW + 1));
    answer(&mut again, "5-10", NOW + 1);
    assert!(!again.next_line(NOW + 1));
    assert_eq!(next_due(&mut storage, NOW), due);
}

#[test]
fn a_backup_joins_the_lines_and_keeps_what_was_learned() {
    let mut there = prepared(LINES);
    answer(&mut drill(&mut there, NOW), "5-10", NOW);
    let mut here = prepared("1. 21-17 9-13 2. 24-20 12-16 *");
    for _ in 0..2 {
        Backup::of(&mut there).unwrap().restore(&mut here).unwrap();
        assert_eq!(workload(&mut here, NOW), [0, 2, 1]);
    }
}

#[test]
fn version_1_of_the_save_opens() {
    let mut storage = MemoryStorage::default();
    storage.write("repertoire", include_str!("../saves/v1/repertoire.json")).unwrap();
    assert_eq!(workload(&mut storage, NOW), [0, 1, 1]);
    assert_eq!(next_due(&mut storage, NOW), NOW + 10 * MINUTE);
    let saved = Saved::<_, Preparation>::open(storage);
    assert_eq!(saved.get().name(), "Rossi");
    assert!(saved.get().to_pdn(Color::Black).contains("2. 27-22 5-10 3. 23-19 14x23"));
}

#[test]
fn a_players_own_games_are_those_against_the_bot_and_those_with_their_name() {
    let side = |name, white: &str, black: &str| {
        let game = format!("[White \"{white}\"] [Black \"{black}\"] *").parse().unwrap();
        Preparation::side_of(name)(&Summary::of(&game))
    };
    assert_eq!(side("", "Bot (hard)", "Player"), Some(Color::Black));
    assert_eq!(side("", "Player", "Player"), None);
    assert_eq!(side("", "?", "Verdi"), None);
    assert_eq!(side("rossi", "Verdi", "ROSSI Anna"), Some(Color::Black));
}

#[test]
fn a_drill_leaves_a_line_that_has_been_taken_out() {
    let mut storage = prepared(LINES);
    let mut drill = drill(&mut storage, NOW);
    let (position, mv) = (drill.game().position(), drill.game().parse_move("5-10").unwrap());
    drill.preparation().change(|all| all.edit(Color::Black, |lines| lines.remove(position, mv)));
    drill.refresh(NOW);
    assert_eq!(drill.stage(), Stage::Solved);
}
