//! How scores rank, read and print.

use draughts_bot::Score;

#[test]
fn a_known_win_beats_an_unknown_one_which_beats_any_estimate() {
    let ascending = [
        Score::loss_in(0),
        Score::loss_in(u16::MAX),
        Score::LOSS,
        Score::from_estimate(i32::MIN),
        Score::DRAW,
        Score::from_estimate(i32::MAX),
        Score::WIN,
        Score::win_in(u16::MAX),
        Score::win_in(0),
    ];
    assert!(ascending.is_sorted_by(|lower, higher| lower < higher));
    assert!(ascending.iter().rev().map(|&score| -score).eq(ascending));
}

#[test]
fn a_score_is_an_estimate_or_a_win_or_a_loss() {
    for (score, estimate, win, loss, text) in [
        (Score::DRAW, Some(0), None, None, "+0.00"),
        (Score::from_estimate(-35), Some(-35), None, None, "-0.35"),
        (Score::from_estimate(205), Some(205), None, None, "+2.05"),
        (Score::from_estimate(i32::MAX), Some(1_000_000), None, None, "+10000.00"),
        (Score::WIN, None, Some(None), None, "win"),
        (Score::LOSS, None, None, Some(None), "loss"),
        (Score::win_in(3), None, Some(Some(3)), None, "win in 3"),
        (Score::loss_in(4), None, None, Some(Some(4)), "loss in 4"),
    ] {
        assert_eq!(score.estimate(), estimate);
        assert_eq!((score.is_win(), score.plies_to_win()), (win.is_some(), win.flatten()));
        assert_eq!((score.is_loss(), score.plies_to_loss()), (loss.is_some(), loss.flatten()));
        assert_eq!(format!("{score} {score:?}"), format!("{text} Score({text})"));
    }
}
