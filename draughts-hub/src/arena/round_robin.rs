/// Everyone against everyone. Players are counted from 0.
///
/// ```
/// use draughts_hub::RoundRobin;
///
/// let rounds = RoundRobin::new(5).rounds();
/// assert_eq!((rounds.len(), rounds[0].len()), (5, 2));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RoundRobin {
    players: usize,
}

impl RoundRobin {
    /// That of so many players.
    pub fn new(players: usize) -> RoundRobin {
        RoundRobin { players }
    }

    /// Each pair once, with its lower number first. Those of player 0 come first.
    pub fn pairings(self) -> impl Iterator<Item = [usize; 2]> {
        let with_later = move |first| (first + 1..self.players).map(move |second| [first, second]);
        (0..self.players).flat_map(with_later)
    }

    /// The pairings as White and Black, in rounds in which nobody plays twice. Each player has each
    /// colour as often as the other, give or take a game.
    pub fn rounds(self) -> Vec<Vec<[usize; 2]>> {
        // The circle method. With an odd number of players, the one who would meet `last` rests.
        let last = self.players.next_multiple_of(2).saturating_sub(1);
        let mut rounds = vec![Vec::new(); last];
        for [first, second] in self.pairings() {
            let round = if second == last { 2 * first } else { first + second } % last;
            let first_is_white = (first + second) % 2 == 1;
            rounds[round].push(if first_is_white { [first, second] } else { [second, first] });
        }
        rounds
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn all_meet_once_and_nobody_twice_in_a_round_with_colours_in_balance() {
        for players in 2..30 {
            let rounds = RoundRobin::new(players).rounds();
            for round in &rounds {
                assert_eq!(BTreeSet::from_iter(round.as_flattened()).len(), players / 2 * 2);
            }
            let games = rounds.concat();
            let pairs = BTreeSet::from_iter(games.iter().map(|&[a, b]| (a.min(b), a.max(b))));
            assert_eq!([games.len(), pairs.len()], [players * (players - 1) / 2; 2]);
            for player in 0..players {
                let [white, black] =
                    [0, 1].map(|side| games.iter().filter(|it| it[side] == player).count());
                assert!(white.abs_diff(black) <= 1);
            }
        }
    }
}
