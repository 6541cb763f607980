//! The names of the levels and of Master's strengths.

use draughts_bot::{Bot, Level, Opponent, Strength};

const NAMES: [&str; 6] = ["easy", "medium", "hard", "master-1", "master-2", "master-3"];

#[test]
fn every_opponent_is_written_and_read_by_its_name() {
    assert_eq!(Opponent::ALL.iter().map(Opponent::to_string).collect::<Vec<_>>(), NAMES);
    for (&opponent, name) in Opponent::ALL.iter().zip(NAMES) {
        assert_eq!(format!(" {} ", name.to_uppercase()).parse(), Ok(opponent));
    }
    assert!("master".parse::<Opponent>().is_err());
}

#[test]
fn a_level_has_the_same_name_alone() {
    for (&level, name) in Level::ALL.iter().zip(NAMES) {
        assert_eq!(Bot::new(level, 1).level().to_string(), name);
        assert_eq!(name.to_uppercase().parse(), Ok(level));
    }
    assert!("master-1".parse::<Level>().is_err());
}

#[test]
fn the_strengths_count_from_one() {
    assert!(Strength::ALL.iter().map(|strength| strength.number()).eq(1..=3));
}
