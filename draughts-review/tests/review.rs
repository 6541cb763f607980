//! Planted blunders and sacrifices. What they are worth comes from the endgame tables,
//! and from reference positions that deep searches of material alone have settled.

use std::sync::Arc;

use draughts_bot::{Bot, Level, engine::Engine};
use draughts_core::{Color, DrawRules, Game};
use draughts_pdn::{Comment, GameTree, Marks, Note, PdnGame, Reader};
use draughts_review::{Budget, Cause, Notes, Review, Severity};
use draughts_tablebase::Tablebase;

const BUDGET: Budget = Budget::Nodes(20_000);

fn read(text: &str) -> PdnGame {
    Reader::new(text.as_bytes()).next().unwrap().unwrap().replay().unwrap()
}

fn review(game: &PdnGame) -> Review {
    Review::of(game, &mut Engine::new(), BUDGET, |_| ())
}

fn marks(review: &Review) -> Vec<&'static str> {
    review
        .judgements()
        .iter()
        .map(|ply| ply.mistake().map_or("", |mistake| mistake.severity().mark()))
        .collect()
}

fn annotated(text: &str) -> PdnGame {
    let mut game = read(text);
    review(&game).annotate(&mut game).unwrap();
    assert_eq!(read(&game.to_string()), game);
    game
}

#[test]
fn a_man_given_away_is_marked_and_its_forced_capture_is_not() {
    let review = review(&read("[FEN \"W:W17,25-32:B1-9\"] 1. 17-13 9x18 *"));
    assert!(matches!(marks(&review)[..], ["?" | "??", ""]), "{review:?}");
    assert_ne!(review.judgements()[0].mistake().unwrap().better().moves()[0].to_string(), "17-13");
}

#[test]
fn an_even_exchange_is_not_marked() {
    assert_eq!(marks(&review(&read("1. 22-19 11-15 2. 19-14 10x19 3. 23x14 *"))), [""; 5]);
}

#[test]
fn a_sound_sacrifice_is_never_marked() {
    let mut engine = Engine::new();
    for (fen, sacrifice) in [
        ("W:W17,18,22,24,25,26,28,30,31,32:B1,4,6,8,9,10,11,13,15,19", "28-23"),
        ("W:W21,22,23,24,25,29,32:B1,7,9,11,12,14,15", "21-18"),
        ("W:W18,19,22,24,25,27,29,30,31,32:B2,3,4,7,9,10,11,12,15,20", "18-14"),
        ("W:W17,19,21,22,23,25,27,28:B2,5,6,8,9,10,12,14", "21-18"),
    ] {
        let mut game = Game::from_position(fen.parse().unwrap());
        game.play(game.parse_move(sacrifice).unwrap()).unwrap();
        let review = Review::of(&PdnGame::from(&game), &mut engine, BUDGET, |_| ());
        assert_eq!(marks(&review), [""], "{fen}");
    }
}

#[test]
fn a_losing_move_is_not_marked_if_it_is_forced() {
    assert_eq!(marks(&review(&read("[FEN \"W:W29:BK21\"] 1. 29-26 21x30 *"))), ["", ""]);
    assert_eq!(marks(&review(&read("[FEN \"W:W25:BK18\"] 1. 25-21 18x25 *"))), ["", ""]);
}

#[test]
fn with_tables_just_the_moves_that_change_the_result_are_blunders() {
    let (tables, mut engine) = (Arc::new(Tablebase::in_memory()), Engine::new());
    engine.set_hash(1).unwrap();
    engine.set_tables(Some(tables.clone())).unwrap();
    let mut blunders = 0;
    for fen in ["W:WK27,K31:BK30,K32", "W:W24,28:B1,2", "W:W7,K27:B4,K6", "W:W6,23:B1,K29"] {
        let mut game = Game::with_rules(fen.parse().unwrap(), DrawRules::NONE, 0);
        for turn in 0..30 {
            let moves = game.legal_moves();
            moves.get(turn % moves.len().max(1)).inspect(|&&mv| game.play(mv).unwrap());
        }
        let review = Review::of(&PdnGame::from(&game), &mut engine, Budget::Nodes(500), |_| ());
        for (pair, mark) in game.positions().windows(2).zip(marks(&review)) {
            let worse = -tables.value(&pair[1]).unwrap() < tables.value(&pair[0]).unwrap();
            assert_eq!(mark, if worse { "??" } else { "" }, "{}", pair[0]);
            blunders += usize::from(worse);
        }
        let counted: usize =
            Color::ALL.iter().map(|&color| review.count(color, Severity::Blunder)).sum();
        assert_eq!(counted, marks(&review).iter().filter(|&&mark| mark == "??").count());
    }
    assert!(blunders >= 4);
}

#[test]
fn all_that_the_author_wrote_is_kept_in_its_order() {
    let text = "[Event \"Club\"] [FEN \"W:WK22:BK13\"] {before} 1. 22-18! $14 {bold} (1. 22-27 {safe}) 13x22 {oh} *";
    let (before, mut after) = (read(text), read(text));
    review(&before).annotate(&mut after).unwrap();
    assert_eq!(before.tags(), after.tags());
    for (old, new) in before.main_line().zip(after.main_line()) {
        let mut kept = new.notes().iter();
        assert!(old.notes().iter().all(|note| kept.any(|other| other == note)), "{after}");
        assert_eq!(old.marks(), new.marks());
    }
    let (old, new) = (before.plies().next().unwrap(), after.plies().next().unwrap());
    assert_eq!(new.notes()[0], Note::Glyph(4));
    assert_eq!(new.notes().len(), old.notes().len() + 4);
}

fn marks_with_tables(text: &str) -> Vec<&'static str> {
    let mut engine = Engine::new();
    engine.set_small_tables(true);
    marks(&Review::of(&read(text), &mut engine, BUDGET, |_| ()))
}

#[test]
fn a_move_is_harmless_if_the_game_is_drawn_before_it_can_be_punished() {
    // 22-18 offers the king, and 13x22 takes it.
    let game = |tags| format!("[FEN \"W:WK22:BK13\"] {tags} 22-18 *");
    assert_eq!(marks_with_tables(&game("")), ["??"]);
    assert_eq!(marks_with_tables(&game("[QuietLimit \"60\"][QuietPlies \"58\"]")), ["??"]);
    assert_eq!(marks_with_tables(&game("[QuietLimit \"60\"][QuietPlies \"59\"]")), [""]);
    assert_eq!(marks_with_tables(&game("[QuietLimit \"80\"][QuietPlies \"59\"]")), ["??"]);
}

#[test]
fn a_win_that_is_left_to_run_into_the_draw_is_a_blunder() {
    let blunders = |tags: &str, rounds| {
        let shuffle = "29-25 2-6 25-29 6-2 ".repeat(rounds);
        let marks = marks_with_tables(&format!("[FEN \"W:WK29,K32:BK2\"] {tags} {shuffle} *"));
        marks.iter().step_by(2).filter(|&&mark| mark == "??").count()
    };
    assert_eq!(blunders("", 15), 0);
    assert!(blunders("[QuietLimit \"60\"]", 15) > 0);
    assert!(blunders("[RepetitionLimit \"3\"]", 2) > 0);
}

#[test]
fn a_slow_loss_has_one_turning_point_and_no_marks_once_it_is_lost() {
    let text = "21-18 10-14 23-20 14x21 25x18 12-15 28-23 5-10 20-16 10-14 22-19 15x22 26x19x10 \
        6x13x22 27x18 1-5 23-19 5-10 31-28 10-13 19-14 13x22 30-26 11x18 26x19 18-22 28-23 22-27 \
        23-20 27-31 20-15 7-12 16x7 4x11x20 24x15 2-6 29-26 31-28 26-22 28-23 32-28 23x14 28-24 \
        3-7 22-18 14x21 24-20 7-11 20-16 11x20 16-12 8x15";
    let review = review(&read(text));
    let defeat = review.defeat().unwrap();
    let Cause::TurningPoint(ply) = defeat.cause() else { panic!("{defeat}") };
    let judged = &review.judgements()[ply];
    assert_eq!([defeat.loser(), judged.position().turn()], [Color::White; 2]);
    assert!(judged.mistake().unwrap().better().score() > judged.score());
    // By move 21 White is two men down.
    assert!(ply < 40 && marks(&review)[42..].iter().all(|mark| mark.is_empty()));
    assert_eq!(annotated(text).to_string().matches("turning point").count(), 1);
}

#[test]
fn every_game_that_a_bot_loses_turns_on_one_of_its_choices() {
    for seed in 0..6 {
        let (mut game, mut bots) =
            (Game::new(), [Level::Hard, Level::Medium].map(|level| Bot::new(level, seed)));
        bots.rotate_left(seed as usize % 2);
        while let Some(mv) = bots[game.position().turn() as usize].choose(&game) {
            game.play(mv).unwrap();
        }
        let pdn = PdnGame::from(&game);
        let review = Review::of(&pdn, &mut Engine::new(), Budget::Nodes(1_000), |_| ());
        let turn = review.defeat().map(|defeat| match defeat.cause() {
            Cause::TurningPoint(ply) => game.positions()[ply],
            _ => panic!("{defeat}: {pdn}"),
        });
        assert_eq!(turn.map(|position| !position.turn()), game.outcome().unwrap().winner());
        assert!(turn.is_none_or(|position| position.legal_moves().len() > 1));
    }
}

#[test]
fn a_bad_start_does_not_excuse_giving_men_away() {
    let text = "[FEN \"W:W16,18,23,24,29-32:B2-5,7-9,11\"] 1. 18-14 11x18 2. 23-19 5-10 3. 19-14 10x19 0-1";
    assert!(matches!(review(&read(text)).defeat().unwrap().cause(), Cause::TurningPoint(0 | 4)));
}

#[test]
fn a_defeat_that_no_move_caused_is_explained_once() {
    for (text, words) in [
        ("1. 22-19 11-15 0-1", "White lost in a level position"),
        ("[FEN \"W:W21-32:B1-9\"] 1. 24-20 0-1", "White lost in a better position"),
        ("[FEN \"W:W21-32:B1-6\"] 1. 24-20 6-11 1-0", "Black was in trouble from the start"),
    ] {
        let once = annotated(text);
        assert!(
            once.to_string().contains(words) && !once.to_string().contains("turning"),
            "{once}"
        );
        assert_eq!(annotated(&once.to_string()), once);
    }
    assert_eq!(review(&read("1. 22-19 11-15 *")).defeat(), None);
}

#[test]
fn a_review_comes_back_from_json() {
    let review = review(&read("[FEN \"W:WK22:BK13\"] 1. 22-18 13x22 0-1"));
    let json = serde_json::to_value(&review).unwrap();
    assert_eq!(json["judgements"][0]["score"], "loss in 2");
    assert_eq!(json["judgements"][0]["mistake"]["severity"], "blunder");
    assert_eq!(serde_json::from_value::<Review>(json).unwrap(), review);
}

#[test]
fn a_second_review_adds_nothing() {
    let once = annotated("[FEN \"B:WK20:BK11\"] 1... 11-15 2. 20x11 *");
    let notes = "11-15?? {draughts: 1-0} {draughts: Black's turning point} (1... 11-";
    assert!(once.to_string().contains(notes), "{once}");
    assert_eq!(annotated(&once.to_string()), once);
}

#[test]
fn an_author_s_comment_is_not_taken_for_an_earlier_review() {
    let game = annotated("[FEN \"W:WK22:BK13\"] 1. 22-18 {draughts: a hard game} 13x22 0-1");
    assert!(game.to_string().contains("22-18??"), "{game}");
}

#[test]
fn play_is_followed_across_a_set_up_and_progress_is_told() {
    let game = read("1. 22-19 /FEN \"W:WK22:BK13\"/ 22-18 *");
    let mut told = Vec::new();
    let review = Review::of(&game, &mut Engine::new(), BUDGET, |progress| {
        told.push((progress.done, progress.total))
    });
    assert_eq!((marks(&review), told), (vec!["", "??"], vec![(1, 2), (2, 2)]));
    assert!(
        Review::of(&read("[Event \"?\"] *"), &mut Engine::new(), BUDGET, |_| ())
            .judgements()
            .is_empty()
    );
}

#[test]
fn a_mark_at_the_end_of_a_better_line_is_the_author_s() {
    let text = "1. 21-17? {draughts: -0.40} (1. 22-18 10-14? {draughts: +0.00}) {draughts: 2} *";
    let tree = GameTree::from(&read(text));
    let mistake = Notes::of(tree.root().next().unwrap());
    let end = Notes::of(mistake.better().unwrap()[1]);
    assert_eq!((end.own_marks().map(Marks::as_str), end.severity()), (Some("?"), None));
    assert_eq!(Vec::from_iter(mistake.own_comments().map(Comment::as_str)), ["draughts: 2"]);
}

#[test]
fn the_author_s_notes_are_told_from_the_review_s_after_saving() {
    for (written, own_marks, own_glyphs) in [
        ("", None, vec![]),
        ("!", Some("!"), vec![]),
        ("??", Some("??"), vec![]),
        (" $2", None, vec![2]),
    ] {
        let mut game = read(&format!("[FEN \"W:WK22:BK13\"] 1. 22-18{written} {{mine}} 13x22 0-1"));
        review(&game).annotate(&mut game).unwrap();
        let mut tree = GameTree::from(&read(&game.to_string()));
        tree.forward();
        let notes = Notes::of(tree.current());
        assert_eq!(notes.own_marks().map(Marks::as_str), own_marks);
        assert_eq!(Vec::from_iter(notes.own_glyphs()), own_glyphs);
        assert_eq!(Vec::from_iter(notes.own_comments().map(Comment::as_str)), ["mine"]);
        assert!(notes.better().is_some());

        Notes::set_own_marks(&mut tree, Marks::new("!?").ok());
        Notes::set_own_comment(&mut tree, None);
        let notes = Notes::of(tree.current());
        assert_eq!(
            (notes.own_marks().map(Marks::as_str), notes.own_comments().count()),
            (Some("!?"), 0)
        );
        assert!(notes.severity() == Some(Severity::Blunder) && notes.score().unwrap().is_loss());
    }
}

/// Under a limit between the tables' two, they cannot tell whether this slow win survives.
#[test]
fn a_win_that_is_not_proved_stays_an_estimate() {
    let game = r#"[FEN "W:W29,31,32:BK1,5"] [QuietLimit "62"] 1. 29-25 *"#.parse().unwrap();
    let review = Review::of(&game, &mut Engine::new(), Budget::Nodes(50_000), |_| ());
    let better = review.judgements()[0].mistake().unwrap().better();
    assert_eq!((better.proved(), better.score().estimate()), (None, Some(1_000)));
}
