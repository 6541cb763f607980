//! Where one game of a text ends and the next begins, and what each starts from.

use std::{mem, ops::Range};

use draughts_core::{Color, Position, Setup, Square, words::side_to_move};

use super::{
    play::{fits, follow, force},
    run::{self, LONG, Run, Voice},
    search::{Line, MEMORY, Search},
    title,
    token::{Gap, Kind, Token, words},
    verdict::{self, Ending},
    vocabulary::Sense,
};

/// A verdict below a blank line is the game's if it has at most this many tokens.
const SHORT_LINE: usize = 8;

/// One game's share of a text.
pub(super) struct Layout {
    pub(super) tokens: Range<usize>,
    pub(super) runs: Range<usize>,
    pub(super) origin: Origin,
    pub(super) line: Line,
    /// Where its result was given, if other moves follow.
    pub(super) ends_at: Option<usize>,
}

/// Where a game's first position comes from.
#[derive(Clone, Copy)]
pub(super) enum Origin {
    Opening,
    Tag(Position),
    /// The token that gives it.
    Text(Setup, usize),
    /// The game above, with the other side to move.
    Shared(Position),
}

impl Origin {
    pub(super) fn position(self) -> Position {
        match self {
            Origin::Opening => Position::START,
            Origin::Tag(position) | Origin::Shared(position) => position,
            Origin::Text(setup, _) => setup.try_into().unwrap_or(Position::START),
        }
    }
}

/// A printed text, as far as the next tags.
pub(super) struct Page<'t, 'a> {
    pub(super) text: &'a str,
    pub(super) tokens: &'t [Token<'a>],
    pub(super) runs: Vec<Run>,
}

struct Game<'p, 't, 'a> {
    page: &'p Page<'t, 'a>,
    first_token: usize,
    runs: Range<usize>,
    origin: Origin,
    search: Search<'t, 'a>,
    /// It has moves that cannot be those of a title.
    has_begun: bool,
    ending: Ending,
    ends_at: Option<usize>,
    /// The tokens up to here have been searched for an ending.
    heard: usize,
}

impl<'t, 'a> Page<'t, 'a> {
    /// The games. `header` is the origin that tags above the text give, if there are any.
    pub(super) fn games(&self, header: Option<Origin>, tags_follow: bool) -> Vec<Layout> {
        let (mut games, mut from) = (Vec::new(), 0);
        let mut game = Game::new(self, 0, 0, header.unwrap_or(Origin::Opening));
        for (index, run) in self.runs.iter().map(Some).chain([None]).enumerate() {
            let end = run.map_or(self.tokens.len(), |run| run.span.start);
            for at in (from..end).filter(|&at| self.tokens[at].is_position()) {
                if !game.take_position(at, index) {
                    let next = Game::new(self, game.end_before(at), index, Origin::Opening);
                    let end = next.first_token;
                    games.push(mem::replace(&mut game, next).finish(end));
                    game.take_position(at, index);
                }
            }
            game.hear(end);
            let Some(run) = run else { break };
            if let Some(origin) = game.next_game(run) {
                let next = Game::new(self, game.end_before(end), index, origin);
                let end = next.first_token;
                games.push(mem::replace(&mut game, next).finish(end));
            }
            game.take_run(run);
            from = run.span.end;
        }
        let is_given =
            header.is_some() || !games.is_empty() || !matches!(game.origin, Origin::Opening);
        let has_flaw = self.tokens.iter().any(Token::is_position);
        if is_given || has_flaw || game.has_begun || !tags_follow && !self.runs.is_empty() {
            let end = self.tokens.len();
            let end = if tags_follow { game.end_before(end) } else { end };
            games.push(game.finish(end));
        }
        games
    }

    /// The side that some tokens say is to move.
    fn side_to_move(&self, tokens: Range<usize>) -> Option<Color> {
        let tokens = &self.tokens[tokens];
        let (start, end) =
            (tokens.iter().map(|it| it.at).min()?, tokens.iter().map(Token::end).max()?);
        side_to_move(&self.text[start..end])
    }
}

impl<'p, 't, 'a> Game<'p, 't, 'a> {
    fn new(page: &'p Page<'t, 'a>, first_token: usize, first_run: usize, origin: Origin) -> Self {
        Game {
            page,
            first_token,
            runs: first_run..first_run,
            origin,
            search: Search::new(page.tokens, origin.position()),
            has_begun: false,
            ending: Ending::None,
            ends_at: None,
            heard: first_token,
        }
    }

    fn last_run(&self) -> Option<&'p Run> {
        self.page.runs[self.runs.clone()].last()
    }

    fn has_played(&self, run: &Run) -> bool {
        self.search.steps_back().next().is_some_and(|step| step.token == run.last_ply())
    }

    /// Takes in any ending before a token. A verdict in a quoted line's sentence is that line's.
    fn hear(&mut self, end: usize) {
        let tail = &self.page.tokens[mem::replace(&mut self.heard, end).min(end)..end];
        if let Some(run) = self.last_run().filter(|_| self.search.steps_back().next().is_some()) {
            let is_played = self.has_played(run);
            let quoted = if is_played { 0 } else { run::rest_of_sentence(tail) };
            self.ending = self.ending.max(Ending::of(&tail[quoted..], is_played));
            self.has_begun |= self.ending >= Ending::Stated || is_played && run.concludes;
        }
    }

    /// Whether a position is this game's: its start, or some of where it stands.
    fn take_position(&mut self, index: usize, next_run: usize) -> bool {
        self.hear(index);
        let given = if let Kind::Position(setup, _) = self.page.tokens[index].kind {
            Some(setup)
        } else {
            None
        };
        if !self.has_begun && matches!(self.origin, Origin::Opening) {
            let origin = Origin::Text(given.unwrap_or(Position::START.into()), index);
            *self = Game::new(self.page, self.first_token, next_run, origin);
            return true;
        } else if self.runs.is_empty() {
            return matches!(self.origin, Origin::Tag(_));
        }
        let now = self.search.position();
        let is_fen = matches!(self.page.tokens[index].kind, Kind::Position(_, Some(_)));
        given.is_some_and(|mut setup| {
            setup.set_turn(now.turn());
            let stands =
                |square| setup.piece_at(square).is_none_or(|it| now.piece_at(square) == Some(it));
            self.ending == Ending::None && !is_fen && Square::ALL.into_iter().all(stands)
                || setup == now.into() && self.search.steps_back().next().is_some()
        })
    }

    /// Gives a position in the text its side to move: the one named, or else the one that can.
    fn find_turn(&mut self, end: usize, run: Option<&Run>) {
        let (Origin::Text(setup, index), page) = (&mut self.origin, self.page) else { return };
        let in_fen =
            if let Kind::Position(_, turn) = page.tokens[*index].kind { turn } else { None };
        let can_play = |turn, run: &Run| {
            let mut setup = *setup;
            setup.set_turn(turn);
            setup.try_into().is_ok_and(|start| !follow(page.tokens, &run.plies, start).is_empty())
        };
        let is_blacks = |run: &Run| {
            matches!(page.tokens[run.span.start].kind, Kind::Number { black: true, .. })
                || run.plies.len() > 1
                    && !can_play(Color::White, run)
                    && can_play(Color::Black, run)
        };
        let implied = if run.is_some_and(is_blacks) { Color::Black } else { Color::White };
        setup.set_turn(
            in_fen.or_else(|| page.side_to_move(self.first_token..end)).unwrap_or(implied),
        );
        self.search = Search::new(page.tokens, self.origin.position());
    }

    fn take_run(&mut self, run: &Run) {
        if self.runs.is_empty() {
            self.find_turn(run.span.start, Some(run));
        }
        (self.runs.end, self.heard) = (self.runs.end + 1, run.last_ply() + 1);
        if self.ending == Ending::Final || self.ending == Ending::Stated && !self.resumes(run) {
            self.ends_at.get_or_insert(run.span.start);
            return;
        }
        self.search.offer(run, run.voice);
        if self.has_played(run) {
            let stands_alone =
                self.page.tokens[run.span.start].starts_line() || run.plies.len() >= LONG;
            let next_word = self.page.tokens.get(run.span.end).and_then(Token::word);
            let is_told_on = next_word.is_some_and(|word| word.has(Sense::And));
            self.has_begun |= (!run.is_subject || is_told_on) && stands_alone
                || run.voice == Voice::Bare
                || !matches!(self.origin, Origin::Opening)
                || self.search.steps_back().nth(2 * LONG - 1).is_some();
            (self.ending, self.ends_at) = (Ending::None, None);
        }
    }

    /// Whether a run takes play up after a verdict: by its number, or as in "vince così: 22-18, 9-13".
    fn resumes(&self, run: &Run) -> bool {
        let goes_on = || {
            let plies = &run.plies[..run.plies.len().min(LONG)];
            plies.len() > 1 && fits(self.page.tokens, plies, self.search.position())
        };
        run.voice >= Voice::Announced && self.search.expects(run)
            || run.voice >= Voice::Told && !run.starts_sentence && goes_on()
    }

    /// What another game starts from, if a run is its first.
    fn next_game(&self, run: &Run) -> Option<Origin> {
        let (tokens, opening) = (self.page.tokens, &run.plies[..run.plies.len().min(2 * LONG)]);
        let plies = opening.len();
        let between = self.last_run().filter(|_| self.has_begun)?.last_ply() + 1..run.span.start;
        let (first, text) = (&tokens[between.end], &tokens[between.clone()]);
        let legal_from = |start| follow(tokens, opening, start).len();
        let fits_earlier =
            || self.search.steps_back().take(MEMORY).any(|it| legal_from(it.from) == plies);
        let (restarts, is_bare) = (first.is_first_number(), run.voice == Voice::Bare);
        let is_headed =
            verdict::has_task(text) || (0..text.len()).any(|at| verdict::is_heading(&text[at..]));
        let names_turn = words(text).any(|word| word.has(Sense::Moves));
        // The players' names, at the head of a paragraph.
        let names_players = text.iter().any(|token| {
            let line = || self.page.text[token.at..first.at.max(token.at)].split_once('\n');
            token.gap == Gap::Paragraph
                && line().is_some_and(|(line, _)| title::names_players(line))
        });
        if names_players
            && run.voice >= Voice::Told
            && legal_from(Position::START) == plies
            && run.first_number.is_none_or(|it| it == 1)
        {
            return Some(Origin::Opening);
        }
        let is_set_off = self.ending > Ending::None || restarts || is_bare && first.starts_sentence;
        // A paragraph with no full stop is a title.
        let is_titled = tokens[between.start..=between.end].windows(2).any(|pair| {
            pair[1].gap == Gap::Paragraph
                && (pair[0].word().is_some() || pair[0].text.ends_with(')'))
        });
        let is_in_bracket = text.last().is_some_and(|last| last.text == "(");
        if !is_set_off && !is_headed && !names_turn && !is_titled || is_in_bracket {
            return None;
        }
        let goes_on = self.search.legal_plies(opening);
        let is_plain =
            is_bare || run.voice >= Voice::Told && (first.starts_line() || plies >= LONG);
        let is_aside = run.is_subject && plies < LONG && !is_bare;

        let mut other = Setup::from(self.origin.position());
        other.set_turn(!other.turn());
        if let Ok(other) = Position::try_from(other)
            && !matches!(self.origin, Origin::Opening)
            && run.first_number.is_none_or(|number| number == 1)
            && (goes_on < plies || self.ending >= Ending::Stated)
        {
            let is_named = self.page.side_to_move(between) == Some(other.turn());
            let is_whole =
                legal_from(other) == plies && (restarts || is_named || is_plain && plies > 1);
            if is_set_off
                && is_named
                && (restarts || run.lead.has(Sense::Moves) && !run.lead.has(Sense::Supposes))
                || (is_set_off || is_named)
                    && is_whole
                    && (restarts || !fits_earlier() && goes_on < plies)
            {
                return Some(Origin::Shared(other));
            }
        }

        let from_start = legal_from(Position::START);
        let is_own = || goes_on >= plies.min(2) || fits_earlier();
        let after_star = text.last().is_some_and(|last| last.text == "*");
        let opens = if is_headed
            && goes_on == 0
            && run.first_number.is_none()
            && plies > 1
            && !is_own()
        {
            true
        } else if !is_set_off || !is_plain && !restarts || is_aside || run.voice == Voice::Supposed
        {
            false
        } else if restarts {
            // A problem's other tries are numbered from 1 too.
            from_start == plies || goes_on < plies && legal_from(self.origin.position()) < plies
        } else if run.first_number.is_some() {
            false
        } else if after_star && first.gap < Gap::Paragraph && goes_on > 0 && plies < goes_on + 2 {
            // The `*` marks a forced move.
            false
        } else {
            let is_over = self.ending >= Ending::Stated || after_star;
            from_start >= 2 && (from_start > goes_on || is_over && from_start == goes_on)
                || self.ending > Ending::None && from_start == plies && (is_bare || is_headed)
                || is_over && is_bare && plies >= LONG && !is_own()
        };
        let may_be_told = (is_titled || self.ending > Ending::None)
            && run.first_number.is_none()
            && from_start == plies;
        (opens || may_be_told && self.tells_another(run)).then_some(Origin::Opening)
    }

    /// Whether the next few runs, from this one on, make a game that reads better than this one would.
    fn tells_another(&self, run: &Run) -> bool {
        let read_from = |position| {
            let mut search = Search::new(self.page.tokens, position);
            let runs = self.page.runs[self.runs.end..].iter().take(2 * LONG);
            runs.for_each(|run| search.offer(run, run.voice));
            search
        };
        let anew = read_from(Position::START);
        anew.steps_back().last().is_some_and(|first| first.token == run.plies[0])
            && anew.steps_back().filter(|step| step.played.is_some()).count() >= LONG
            && run.voice > Voice::Supposed
            && anew.score() > read_from(self.search.position()).score()
    }

    /// Where the game's text ends, if the next game has this token: before that game's titles.
    fn end_before(&self, limit: usize) -> usize {
        let tokens = self.page.tokens;
        let moves_end = self.last_run().map(|run| run.last_ply() + 1);
        let is_own =
            |token: &Token<'_>| matches!(token.kind, Kind::Note(..)) || token.is_position();
        let own_end =
            (self.first_token..limit).rfind(|&index| is_own(&tokens[index])).map(|it| it + 1);
        let Some(mut end) = own_end.max(self.last_run().map(|run| run.span.end)) else {
            return self.first_token;
        };
        let parts = |token: &Token<'_>| token.starts_line() || token.starts_sentence;
        let last_part = (end..=limit).rfind(|&index| tokens.get(index).is_none_or(parts));
        let blank_line =
            (end..=limit).find(|&it| tokens.get(it).is_some_and(|it| it.gap == Gap::Paragraph));
        let has_ending = |tokens: &[Token<'_>]| {
            tokens.iter().any(|token| token.text == "*")
                || verdict::in_figures(tokens).is_some()
                || verdict::in_words(tokens, Color::White).is_some()
        };
        // A game with no moves still lacks its side to move, and any other its result.
        let completes = |part: Range<usize>| match moves_end {
            Some(_) => has_ending(&tokens[part]),
            None => self.page.side_to_move(part).is_some(),
        };
        let mut is_complete = completes(moves_end.unwrap_or(self.first_token)..end);
        for part in tokens[end..last_part.unwrap_or(limit)].chunk_by(|_, next| !parts(next)) {
            let is_near = part[0].gap < Gap::Paragraph;
            let is_short = moves_end.is_some() && part.len() <= SHORT_LINE;
            let is_missing =
                !is_complete && (is_near || is_short) && completes(end..end + part.len());
            let runs_on =
                !part[0].starts_line() || is_near && part[0].text.starts_with(char::is_lowercase);
            if verdict::is_heading(part) || !(Some(end) < blank_line || is_missing || runs_on) {
                break;
            }
            (end, is_complete) = (end + part.len(), is_complete || is_missing);
        }
        end
    }

    fn finish(mut self, end: usize) -> Layout {
        let (page, runs) = (self.page, &self.page.runs[self.runs.clone()]);
        if runs.is_empty() {
            self.find_turn(end, None);
        }
        let mut line = self.search.finish();
        // A game's only moves are played however it speaks of them, or else are its fault.
        if let Some(longest) =
            runs.iter().rev().max_by_key(|run| run.plies.len()).filter(|_| line.steps.is_empty())
        {
            let mut search = Search::new(page.tokens, self.origin.position());
            runs.iter().for_each(|run| search.offer(run, run.voice.max(Voice::Told)));
            line = search.finish();
            if line.steps.is_empty() && !fits(page.tokens, &longest.plies, self.origin.position()) {
                line.steps = force(page.tokens, &longest.plies, self.origin.position());
            }
        }
        let Game { runs, origin, ends_at, .. } = self;
        Layout { tokens: self.first_token..end, runs, origin, line, ends_at }
    }
}
