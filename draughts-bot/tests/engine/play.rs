//! What the search finds.

use draughts_bot::{
    Bot, Level, Score,
    engine::{Analysis, Engine, Evaluation, Limits},
    search,
};
use draughts_core::{Color, DrawRules, Game, Position, Square};

use crate::{fresh, game, nodes, stages};

/// Any change to the search or the weights changes this. Make it on purpose, and
/// give the match that justifies it in the commit.
const SIGNATURE_NODES: u64 = 80_126;

#[test]
fn a_fixed_depth_takes_the_same_nodes_as_ever() {
    let count = |stage: &Game| fresh(stage, &Limits::new().depth(10)).nodes();
    assert_eq!(stages(2).iter().step_by(6).map(count).sum::<u64>(), SIGNATURE_NODES);
}

/// Sacrifices that material-only searches of 16 and 20 plies find to be the only
/// move that wins a piece. The nodes are fewer than a tenth of a second gives.
#[test]
fn nineteen_sacrifices_in_twenty_are_found() {
    let rows: Vec<_> = include_str!("tactics.tsv").lines().skip(1).collect();
    let missed = |row: &&&str| {
        let fields: Vec<_> = row.split('\t').collect();
        fresh(&game(fields[0]), &nodes(300_000)).best_move().unwrap().to_string() != fields[1]
    };
    let missed: Vec<_> = rows.iter().filter(missed).collect();
    assert!(rows.len() == 60 && missed.len() <= 3, "{missed:?}");
}

#[test]
fn short_wins_and_losses_are_those_of_the_plain_search() {
    let (mut engine, mut decided) = (Engine::new(), 0);
    for stage in stages(25) {
        let plain = search(&stage, 5);
        if plain.score().estimate().is_none() {
            let analysis = engine.search(&stage, &Limits::new().depth(16));
            assert_eq!(analysis.score(), plain.score(), "{}", stage.position());
            assert!(analysis.best_line().proved().is_some());
            decided += 1;
        }
    }
    assert!(decided > 50);
}

#[test]
fn a_win_on_the_last_quiet_ply_is_a_win_and_one_ply_later_is_not() {
    // The king's step leaves the man no move.
    let at = |quiet_plies| {
        Game::with_rules("W:WK26:B25".parse().unwrap(), DrawRules::STANDARD, quiet_plies)
    };
    assert_eq!(search(&at(59), 1).score(), Score::win_in(1));
    assert_eq!(fresh(&at(59), &nodes(5_000)).score(), Score::win_in(1));

    // Two kings beat one, but not in ten plies, whatever was searched before.
    let at = |quiet_plies| {
        Game::with_rules("W:WK29,K32:BK1".parse().unwrap(), DrawRules::STANDARD, quiet_plies)
    };
    let mut engine = Engine::new();
    assert!(engine.search(&at(0), &nodes(200_000)).score() > Score::from_estimate(50));
    // Giving a king away restarts the count, in an even ending that is only estimated.
    let late = engine.search(&at(50), &Limits::new().depth(24)).score();
    assert!(late.estimate().is_some_and(|estimate| (0..10).contains(&estimate)), "{late}");
}

#[test]
fn a_losing_side_takes_a_draw_by_repetition_where_that_is_a_rule() {
    let play = |rules| {
        let mut game = Game::with_rules("W:WK29,K30,K31:BK1".parse().unwrap(), rules, 0);
        for text in "29-25 1-5 25-29 5-1 29-25 1-5 25-29".split(' ') {
            game.play(game.parse_move(text).unwrap()).unwrap();
        }
        fresh(&game, &nodes(20_000)).score()
    };
    assert_eq!(play(DrawRules::STANDARD.with_repetition_limit(Some(3))), Score::DRAW);
    assert!(play(DrawRules::STANDARD) < Score::from_estimate(-100));
}

#[test]
fn an_evaluation_of_one_s_own_guides_the_search() {
    let target: Square = "20".parse().unwrap();
    let likes_20 = move |position: &Position| {
        let bonus = 50 * i32::from(position.men(Color::White).contains(target));
        if position.turn() == Color::White { bonus } else { -bonus }
    };
    let mut engine = Engine::new();
    engine.set_evaluation(Evaluation::custom(likes_20));
    let analysis = engine.search(&Game::new(), &Limits::new().depth(1));
    assert_eq!(
        (analysis.best_move().unwrap().to(), analysis.score()),
        (target, Score::from_estimate(50))
    );
}

#[test]
fn scores_and_analyses_come_back_from_text() {
    let estimates = [-1_000_000, -101, -5, 0, 7, 250].map(Score::from_estimate);
    for score in
        [Score::WIN, Score::LOSS, Score::win_in(0), Score::loss_in(65_535)].iter().chain(&estimates)
    {
        assert_eq!(score.to_string().parse(), Ok(*score));
    }
    assert_eq!(["-.5", "2"].map(str::parse), [-50, 200].map(|it| Ok(Score::from_estimate(it))));
    assert!(
        ["", "-", "0.125", "1e9", ".-5", "99999", "win in -1"]
            .iter()
            .all(|it| it.parse::<Score>().is_err())
    );
    let analysis = fresh(&Game::new(), &nodes(500).lines(2));
    let mut json = serde_json::to_value(&analysis).unwrap();
    assert_eq!(serde_json::from_value::<Analysis>(json.clone()).unwrap(), analysis);
    json["lines"] = serde_json::json!([]);
    assert!(serde_json::from_value::<Analysis>(json).is_err());
}

#[test]
fn hard_is_beaten_with_either_colour() {
    let mut engine = Engine::new();
    let wins = (0..6).filter(|&seed| {
        let (mut game, mut hard, color) =
            (Game::new(), Bot::new(Level::Hard, seed), Color::ALL[seed as usize % 2]);
        while game.outcome().is_none() {
            let ours = game.position().turn() == color;
            let mv = if ours {
                engine.search(&game, &nodes(10_000)).best_move()
            } else {
                hard.choose(&game)
            };
            game.play(mv.unwrap()).unwrap();
        }
        game.outcome().unwrap().winner() == Some(color)
    });
    assert!(wins.count() >= 5);
}
