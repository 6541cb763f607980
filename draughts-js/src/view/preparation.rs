//! Ballots, opponents and repertoires.

use draughts_bot::engine::Book;
use draughts_core::{Color, Game, Move, Position};
use draughts_pdn::{Opening, PdnGame, Results};
use draughts_review::{Audit, Departure, Flaw, Gap, Profile};
use serde::Serialize;
use tsify::Tsify;

use super::analysis::ScoreView;

/// How many departures, flaws and gaps are listed.
const MOST_LISTED: usize = 50;

/// Some moves, which the study board can open.
#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct VariationView {
    pdn: String,
    moves: Vec<String>,
    first_to_move: Color,
    is_set_up: bool,
    /// The number of the ballot that it begins with.
    opening: Option<u16>,
}

impl VariationView {
    pub(crate) fn of(line: &Game) -> VariationView {
        let mut pdn = PdnGame::from(line);
        pdn.remove_tag("QuietLimit");
        VariationView {
            pdn: pdn.to_string(),
            moves: line.moves().iter().map(Move::to_string).collect(),
            first_to_move: line.start().turn(),
            is_set_up: line.start() != Position::START,
            opening: Opening::of(line).map(|opening| opening.number()),
        }
    }

    /// The same with one more move.
    fn ending_in(line: &Game, last: Move) -> VariationView {
        let mut line = line.clone();
        line.play(last).expect("the move was found in this position");
        VariationView::of(&line)
    }
}

#[derive(Debug, Serialize, Tsify)]
pub struct BallotView {
    number: u16,
    line: VariationView,
    /// The letters of its tables.
    tables: &'static str,
    grade: &'static str,
    /// The book's.
    score: Option<ScoreView>,
    /// A player's, with White and with Black.
    results: [Results; 2],
}

impl BallotView {
    pub(crate) fn of(ballot: Opening, book: Option<&Book>, player: &Profile) -> BallotView {
        let game = ballot.game();
        let best = book.and_then(|book| book.moves(&game.position()).first().copied());
        BallotView {
            number: ballot.number(),
            line: VariationView::of(&game),
            tables: ballot.tables(),
            grade: ballot.grade(),
            score: best.map(|(_, score)| ScoreView::of(score, game.position().turn())),
            results: player.results_in(ballot),
        }
    }
}

#[derive(Debug, Serialize, Tsify)]
pub struct ProfileView {
    /// With White and with Black.
    results: [Results; 2],
    ballots: Vec<BallotView>,
    departures: Vec<DepartureView>,
    /// The id of each game, with the player's side.
    games: Vec<(u32, Color)>,
    /// The names that these games give the player.
    names: Vec<String>,
}

#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct DepartureView {
    /// Its last move is the player's.
    line: VariationView,
    color: Color,
    book_move: String,
    results: Results,
}

impl ProfileView {
    pub(crate) fn of(
        profile: &Profile,
        book: Option<&Book>,
        games: Vec<(u32, Color)>,
        names: Vec<String>,
    ) -> ProfileView {
        let departure = |departure: &Departure| DepartureView {
            line: VariationView::ending_in(&departure.line, departure.played),
            color: departure.line.position().turn(),
            book_move: departure.book_move.to_string(),
            results: departure.results,
        };
        ProfileView {
            results: [Color::White, Color::Black].map(|color| profile.results(color)),
            ballots: profile
                .ballots()
                .iter()
                .map(|&it| BallotView::of(it, book, profile))
                .collect(),
            departures: profile.departures().into_iter().take(MOST_LISTED).map(departure).collect(),
            games,
            names,
        }
    }
}

#[derive(Debug, Serialize, Tsify)]
pub struct AuditView {
    flaws: Vec<FlawView>,
    gaps: Vec<GapView>,
    /// How many positions the engine has yet to score.
    unscored: usize,
    /// The first of those, each as the bytes of a game.
    next: Vec<Vec<u8>>,
}

#[derive(Debug, Serialize, Tsify)]
pub struct FlawView {
    /// Its last move is the unsound one.
    line: VariationView,
    #[tsify(type = "Mark")]
    mark: &'static str,
    score: ScoreView,
    better: String,
}

#[derive(Debug, Serialize, Tsify)]
pub struct GapView {
    /// Its last move is the reply.
    line: VariationView,
    games: u32,
    /// Null for a move of another ballot.
    chance: Option<f64>,
}

impl AuditView {
    pub(crate) fn of(audit: &Audit) -> AuditView {
        let flaw = |flaw: &Flaw| FlawView {
            line: VariationView::ending_in(&flaw.line, flaw.played),
            mark: flaw.severity.mark(),
            score: ScoreView::of(flaw.score, flaw.line.position().turn()),
            better: flaw.better.to_string(),
        };
        let gap = |gap: &Gap| GapView {
            line: VariationView::ending_in(&gap.line, gap.reply),
            games: gap.games,
            chance: gap.chance,
        };
        let next = audit.unscored.iter().take(MOST_LISTED);
        AuditView {
            flaws: audit.flaws.iter().map(flaw).collect(),
            gaps: audit.gaps.iter().take(MOST_LISTED).map(gap).collect(),
            unscored: audit.unscored.len(),
            next: next.map(|&position| Game::from_position(position).to_bytes()).collect(),
        }
    }
}
