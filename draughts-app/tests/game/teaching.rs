//! A coach's sets, and the saves of learners and coaches.

use draughts_app::{
    Attempt, Backup, Course, Exercise, ExerciseSet, Homework, Lesson, LessonProgress, Material,
    MemoryStorage, PerPage, Practice, Reading, Saved, Storage, Success, link::LinkError,
};
use draughts_puzzle::{Puzzle, Theme};
use draughts_words::Language;

const PROBLEMS: &str = "Due per <b>una</b>\nBianco: pedine 20, 24\nNero: pedine 11, 12\n\
    Il Bianco muove e vince: 20-15, 11x20; 24x8.\n\n\
    Salvezza\nB:WK19,20,21,31:B13,22,25\nIl Nero muove e patta: 25-29, 19x26; 29x22.\n";
/// Version 1, of a set with the first of them.
const LINK: &str = "1.eNodjbEKgzAURXe_4pGxaJv3sFBEHEpttw4l4CAdYnlDwESJpqR_3-h4zuVy-hcvYVxBYCHFO-sf2rL6zQyCaON7-wTRVR3JnMrqipjj7hV7a5xezeRAuMlbPW66jew_Zkn3W2CY2UM9NMHp-jQ0-_5ll2LKeJMwwyOQLPAMiJEkUMIyXuCQ_QH9biot";

fn exercises(text: &str) -> Vec<Exercise> {
    let solved = |material| if let Material::Exercise(it) = material { Some(it) } else { None };
    Reading::of(text.as_bytes()).unwrap().material.into_iter().filter_map(solved).collect()
}

fn set() -> ExerciseSet {
    ExerciseSet::new("Tiri \"<i>\"", exercises(PROBLEMS))
}

#[test]
fn problems_keep_their_titles_and_tasks_through_a_link_and_a_file() {
    let set = set();
    let told = |it: &Exercise| format!("{}: {}", it.title(), it.task(Language::Italian));
    assert_eq!(
        Vec::from_iter(set.exercises().iter().map(told)),
        ["Due per <b>una</b>: Il Bianco muove e vince.", "Salvezza: Il Nero muove e patta."]
    );
    assert_eq!(ExerciseSet::from_link(&format!("{}.", set.to_link())).unwrap(), set);
    assert_eq!(exercises(&set.to_pdn()), set.exercises());
    assert_eq!(ExerciseSet::from_link(LINK).unwrap().exercises(), &set.exercises()[..1]);
}

#[test]
fn every_built_in_puzzle_keeps_its_line_and_its_task_in_a_link() {
    let all = Puzzle::built_in().into_iter().map(|puzzle| Exercise::new(puzzle, ""));
    let set = ExerciseSet::new("", all.collect());
    let gist = |set: &ExerciseSet| {
        Vec::from_iter(
            set.exercises().iter().map(|it| (it.puzzle().key(), it.task(Language::English))),
        )
    };
    assert_eq!(gist(&ExerciseSet::from_link(&set.to_link()).unwrap()), gist(&set));
}

#[test]
fn a_link_that_is_cut_or_newer_is_refused() {
    for end in 0..LINK.len() - 1 {
        assert_eq!(ExerciseSet::from_link(&LINK[..end]), Err(LinkError::Damaged.into()));
    }
    assert_eq!(ExerciseSet::from_link("2.AAAA"), Err(LinkError::Newer.into()));
}

#[test]
fn games_and_bare_positions_are_left_to_the_engine_and_faults_are_kept() {
    let text = "[White \"A\"][Black \"B\"] 1. 22-18 11-14 1-0\n\n[FEN \"W:W20,24:B11,12\"] *\n\n1. 22-17 *";
    let reading = Reading::of(text.as_bytes()).unwrap();
    let gist = |material: &Material| match material {
        Material::Unsolved { title, game } => (title.clone(), game.moves().len()),
        Material::Exercise(_) => panic!("{material:?}"),
    };
    assert_eq!(
        Vec::from_iter(reading.material.iter().map(gist)),
        [("A – B".into(), 2), (String::new(), 0)]
    );
    assert_eq!(reading.faults.len(), 1);
}

#[test]
fn a_worksheet_has_its_pages_and_no_answer_before_the_last() {
    let set = ExerciseSet::new(
        set().name(),
        set().exercises().iter().cycle().take(13).cloned().collect(),
    );
    for (per_page, pages) in [(PerPage::Six, 3), (PerPage::Twelve, 2)] {
        let page = set.worksheet(per_page, Language::Italian);
        let (sheets, answers) = page.split_once("<section class=\"answers\">").unwrap();
        assert_eq!(
            (sheets.matches("<section").count(), sheets.matches("<svg").count()),
            (pages, 13)
        );
        assert!(
            sheets.contains("13. Due per &lt;b&gt;")
                && !sheets.contains("20-15")
                && !page.contains("<i>")
        );
        assert_eq!(answers.matches("20-15").count(), 7);
    }
}

#[test]
fn a_pupils_miss_outlasts_a_reload_and_a_second_try() {
    let mut storage = MemoryStorage::default();
    let solve = |homework: &mut Homework<_>| {
        for mv in homework.attempt().puzzle().solution().to_vec().iter().step_by(2) {
            homework.act(|attempt| attempt.play(&mv.to_string())).unwrap();
            homework.act(Attempt::advance);
        }
    };
    Homework::open(&mut storage, set()).unwrap().act(|attempt| attempt.play("20-16")).unwrap();
    let mut homework = Homework::open(&mut storage, set()).unwrap();
    solve(&mut homework);
    homework.go_to(0);
    solve(&mut homework);
    homework.next_exercise();
    homework.act(Attempt::reveal);
    assert_eq!(homework.results(), [Some(Success::Missed), Some(Success::Shown)]);
    homework.start_again();
    solve(&mut homework);
    assert_eq!(homework.results(), [Some(Success::Flawless), None]);
}

#[test]
fn a_beginner_gets_puzzles_of_one_move_and_can_choose_a_theme_or_an_id() {
    let mut course = Course::open(MemoryStorage::default(), Puzzle::built_in()).unwrap();
    assert_eq!(course.attempt().puzzle().solution().len(), 1);
    course.set_theme(Some(Theme::Rescue));
    course.next_puzzle();
    assert_eq!(course.attempt().puzzle().theme(), Theme::Rescue);
    assert!(course.go_to("469e3e8910d5") && !course.go_to("none"));
    course.act(Attempt::reveal);
    while course.act(Attempt::advance).is_some() {}
    assert_eq!((course.attempt().game().moves().len(), course.solved()), (7, 0));
}

#[test]
fn saves_of_version_1_open_whole_and_travel_with_a_backup() {
    let puzzle = r#"{"id":"d67d32ce95e0","fen":"W:W20,24:B11,12","solution":["20-15","11x20","24x15x8"],"grade":1,"theme":"trap"}"#;
    let mut old = MemoryStorage::default();
    for (name, data) in [
        ("lesson-progress", r#"{"finished":["W:W22:B4"]}"#.to_owned()),
        ("practice-game", r#"{"game":{"start":"W:W21,22,23,24,25,26,27,28,29,30,31,32:B1,2,3,4,5,6,7,8,9,10,11,12","quiet_plies":0,"rules":{"quiet_limit":60,"repetition_limit":null},"moves":["22-18"],"ended":null},"level":"hard","player":"white","seed":7}"#.to_owned()),
        (
            "exercise-set",
            format!(r#"{{"name":"Tiri","exercises":[{{"title":"Uno","puzzle":{puzzle}}}]}}"#),
        ),
        ("marksheet", r#"{"marks":[{"key":"d67d32ce95e0@6819e694d1082e64","success":"hinted","finished":true}]}"#.to_owned()),
    ] {
        old.write(name, &format!(r#"{{"version":1,"data":{data}}}"#)).unwrap();
    }
    let mut storage = MemoryStorage::default();
    for _ in 0..2 {
        assert_eq!(Backup::of(&mut old).unwrap().restore(&mut storage).unwrap().unreadable, []);
    }
    assert_eq!(
        Saved::<_, LessonProgress>::open(&mut storage).get().next_task(&Lesson::ALL[0]),
        Some(1)
    );
    assert_eq!(Saved::<_, Practice>::open(&mut storage).get().game().moves().len(), 1);
    let set = Saved::<_, ExerciseSet>::open(&mut storage).get().clone();
    assert_eq!((set.name(), set.exercises()[0].title()), ("Tiri", "Uno"));
    assert_eq!(Homework::open(&mut storage, set).unwrap().results(), [Some(Success::Hinted)]);
}
