//! Which of a text's moves are one game's, and where that game ends.

use std::ops::Range;

use draughts_core::{Color, Position, Setup, Square, words};

use super::{
    ending::{self, Ending},
    notes::WithNotes,
    readings::{Line, Readings, Weight},
    run::{self, Context, Run},
    token::{Gap, Kind, Token, prose},
};

/// A verdict below a blank line is the game's if it has at most this many tokens.
const SHORT_LINE: usize = 8;
/// How many tokens before a position are searched for an ending.
const RECENT_TOKENS: usize = 200;

pub(super) struct Layout<'a> {
    pub(super) tokens: Vec<Token<'a>>,
    pub(super) runs: Vec<Run>,
    /// A position in words, and the index of its token.
    pub(super) setup: Option<(Setup, usize)>,
    pub(super) line: Line,
    /// Where the game's text ends.
    pub(super) end: usize,
    pub(super) wanted: usize,
}

/// Reads the game at an offset. `fen` is the position that its tags give.
pub(super) fn read(text: &str, from: usize, fen: Option<Position>) -> Layout<'_> {
    let mut source = WithNotes::new(text, from);
    let mut game = Game {
        text,
        from,
        tokens: Vec::new(),
        runs: Vec::new(),
        fen,
        setup: None,
        readings: Readings::new(fen.unwrap_or(Position::START)),
        has_begun: false,
        last_number: None,
        ending: Ending::None,
    };
    let next_game = game.read(&mut source);
    let tags_follow = !text[source.lexer.offset()..].trim_start().is_empty();
    if let Some(limit) = next_game.or(tags_follow.then_some(game.tokens.len())) {
        game.leave_titles(limit);
    }
    if game.runs.is_empty() {
        game.find_turn(game.tokens.len());
    }
    let end = game.tokens.iter().map(Token::end).max().unwrap_or(from);
    let Game { tokens, runs, setup, readings, .. } = game;
    Layout { tokens, runs, setup, line: readings.finish(), end, wanted: source.lexer.wanted() }
}

struct Game<'a> {
    text: &'a str,
    from: usize,
    tokens: Vec<Token<'a>>,
    runs: Vec<Run>,
    fen: Option<Position>,
    setup: Option<(Setup, usize)>,
    readings: Readings,
    /// It has moves that cannot be those of a title.
    has_begun: bool,
    last_number: Option<u32>,
    ending: Ending,
}

impl<'a> Game<'a> {
    /// Takes tokens, and gives the index of one that belongs to another game.
    fn read(&mut self, source: &mut WithNotes<'a>) -> Option<usize> {
        let mut open: Option<Run> = None;
        loop {
            let token = source.next();
            let goes_on = |run: &Run| {
                token
                    .as_ref()
                    .is_some_and(|token| run.admits(&self.tokens[run.span.end - 1], token))
            };
            if let Some(run) = open.take_if(|run| !goes_on(run))
                && let Err(start) = self.take_run(run)
            {
                return Some(start);
            }
            let token = token?;
            let is_first = self.readings.before_last_move().is_none();
            open = open.or_else(|| Run::start(&self.tokens, &token, self.runs.last(), is_first));
            if let Some(run) = &mut open {
                run.push(&token);
            }
            let pieces = if let Kind::Pieces(setup) = token.kind { Some(setup) } else { None };
            self.tokens.push(token);
            if pieces.is_some_and(|setup| !self.take_pieces(setup)) {
                return Some(self.tokens.len() - 1);
            }
        }
    }

    /// Whether a position in words is this game's: its start, or some of where it stands.
    fn take_pieces(&mut self, mut setup: Setup) -> bool {
        let has_moves = self.readings.before_last_move().is_some();
        if has_moves && self.ending == Ending::None {
            let end = self.tokens.len();
            let recent = end.saturating_sub(RECENT_TOKENS);
            self.take_tail(recent..end);
        }
        if !self.has_begun && self.setup.is_none() && self.fen.is_none() {
            self.setup = Some((setup, self.tokens.len() - 1));
            self.runs.clear();
            self.readings = Readings::new(Position::START);
            return true;
        }
        let now = self.readings.position();
        setup.set_turn(now.turn());
        let stands =
            |square| setup.piece_at(square).is_none_or(|it| now.piece_at(square) == Some(it));
        let describes = setup == now.into()
            || self.ending == Ending::None && Square::ALL.into_iter().all(stands);
        if has_moves { describes } else { self.fen.is_some() }
    }

    /// Gives a position in words its side to move, from the text before a token.
    fn find_turn(&mut self, index: usize) {
        let Some((setup, _)) = &mut self.setup else { return };
        let end = self.tokens[..index].last().map_or(self.from, Token::end);
        let numbered =
            self.tokens.get(index).is_some_and(Token::is_blacks_number).then_some(Color::Black);
        let stated = words::side_to_move(&self.text[self.from..end]);
        setup.set_turn(stated.or(numbered).unwrap_or(Color::White));
        self.readings = Readings::new((*setup).try_into().unwrap_or(Position::START));
    }

    /// Notes any ending in the part of a stretch that follows the last ply, and gives that part.
    fn take_tail(&mut self, Range { start: floor, end }: Range<usize>) -> Range<usize> {
        let start =
            self.runs.last().and_then(|run| run.plies.last()).map_or(0, |ply| ply + 1).max(floor);
        if self.has_begun || self.readings.before_last_move().is_some() {
            // A verdict in a quoted line's sentence is about that line.
            let after_quote = self.runs.last().is_some_and(Run::is_cued);
            let is_quoted = |it: &&Token| after_quote && !it.ends_sentence() && !it.starts_line();
            let tail = &self.tokens[start..end];
            let own = &tail[tail.iter().take_while(is_quoted).count()..];
            self.ending = self.ending.max(Ending::of(own));
            self.has_begun |= self.ending > Ending::None;
        }
        start..end
    }

    /// Plays a run as far as it is meant. If it opens another game, the error is where it starts.
    fn take_run(&mut self, mut run: Run) -> Result<(), usize> {
        run.drop_subject(self.text, &self.tokens);
        if run.plies.is_empty() {
            return Ok(());
        } else if self.runs.is_empty() {
            self.find_turn(run.span.start);
        }
        // Whatever was read above a game's move 1 was only quoted.
        if !self.has_begun && self.tokens[run.span.start].is_first_number() {
            let mut afresh = self.readings.afresh();
            if afresh.legal_plies(&self.tokens, &run.plies) > 0 {
                self.readings = afresh;
            }
        }
        let is_first = self.readings.before_last_move().is_none() && !self.has_begun;
        let between = self.take_tail(0..run.span.start);
        let context = Context {
            turn: self.readings.position().turn(),
            is_numbered: self.last_number.is_some() && self.ending == Ending::None,
            is_first,
            after_words: self.tokens[between.clone()].iter().any(Token::is_word),
        };
        let mut weight = run.weight(self.text, &self.tokens, context);
        let legal = self.readings.legal_plies(&self.tokens, &run.plies);
        let legal = if self.readings.has_failed() { 0 } else { legal };
        let is_apart = self.tokens[between.start..=run.span.start]
            .iter()
            .any(|token| token.starts_line() || matches!(token.kind, Kind::Result(_) | Kind::Star));
        if self.has_begun && weight >= Weight::Likely && is_apart && self.opens_game(&run, legal) {
            return Err(run.span.start);
        }
        weight = weight.min(self.most_weight(&run, legal, context));
        self.readings.offer(&self.tokens, &run.plies, weight);
        if weight == Weight::Firm || weight > Weight::Open && legal == run.plies.len() {
            let is_solution = self.setup.is_some() && run.stands_apart;
            self.has_begun |= weight == Weight::Firm || run.plies.len() >= run::LONG || is_solution;
            self.ending = Ending::None;
            self.last_number = run.last_number.or(self.last_number);
        }
        self.runs.push(run);
        Ok(())
    }

    /// Whether a run is another game's first, when `legal` of its plies could be this one's next.
    fn opens_game(&self, run: &Run, legal: usize) -> bool {
        let plies = run.plies.len();
        let legal_from = |start| Readings::new(start).legal_plies(&self.tokens, &run.plies);
        let from_start = legal_from(Position::START);
        if self.tokens[run.span.start].is_first_number() {
            // A problem's other tries are numbered from 1 too.
            let own = self.fen.or(self.setup.and_then(|(setup, _)| setup.try_into().ok()));
            let is_try = own.is_some_and(|own| legal_from(own) == plies);
            return run.stands_apart && (from_start == plies || !is_try && legal < plies);
        }
        let is_over = self.ending > Ending::None;
        let plays_on = legal == plies && self.ending < Ending::Result;
        let is_better = from_start > legal && from_start >= plies.min(2);
        let is_game = from_start == plies || !plays_on && plies >= run::LONG && run.lead.is_empty();
        let is_set_off = is_over || run.stands_apart && run.starts_sentence;
        run.first_number.is_none()
            && (is_set_off && is_better || is_over && is_game && !self.star_goes_on(run, legal))
    }

    /// Whether a `*` before a run is a forced move's: the run goes on from it, on its line.
    fn star_goes_on(&self, run: &Run, legal: usize) -> bool {
        let first = &self.tokens[run.span.start];
        let after_star = self.tokens[..run.span.start].last().is_some_and(|last| last.text == "*");
        after_star && first.gap < Gap::Paragraph && legal > 0 && run.plies.len() < legal + 2
    }

    /// How far the game's numbers and its ending let a run count.
    fn most_weight(&self, run: &Run, legal: usize, context: Context) -> Weight {
        let numbers = run.first_number.zip(self.last_number);
        let goes_on = numbers.is_some_and(|(first, last)| first > last);
        let is_blacks = self.tokens[run.span.start].is_blacks_number();
        let is_spent = context.turn == Color::White || !is_blacks && legal == 0;
        let goes_back =
            numbers.is_some_and(|(first, last)| first < last || first == last && is_spent);
        let plies = run.plies.len();
        let fits =
            |position| Readings::new(position).legal_plies(&self.tokens, &run.plies) == plies;
        let replaces_last_move = legal == 0 && self.readings.before_last_move().is_some_and(fits);
        let is_analysis = match self.ending {
            _ if goes_on => false,
            Ending::Result => true,
            Ending::Implied if run.is_cued() => true,
            _ if !context.after_words || !self.has_begun || legal >= run::LONG => false,
            Ending::Implied if legal < plies.min(2) => true,
            _ => goes_back || replaces_last_move,
        };
        if is_analysis { Weight::Quoted } else { Weight::Firm }
    }

    /// Drops the tokens from `limit`, and before them the lines that head the next game.
    fn leave_titles(&mut self, limit: usize) {
        let is_own = |token: &Token| matches!(token.kind, Kind::Note { .. } | Kind::Fault(_));
        let last_ply = self.runs.last().and_then(|run| run.plies.last().copied());
        let own = self.tokens[..limit].iter().rposition(is_own);
        let Some(anchor) = own.max(last_ply).max(self.setup.map(|(_, index)| index)) else {
            return;
        };
        let tail = last_ply.map_or(anchor, |ply| ply + 1);
        let lines = &self.tokens[anchor..limit];
        let mut lines = lines.chunk_by(|_, next| !next.starts_line()).peekable();
        let mut end = anchor + lines.next().map_or(0, <[Token]>::len);

        // Tags start a line, and so may the next game.
        let ends_line = self.tokens.get(limit).is_none_or(Token::starts_line);
        let blank_line =
            self.tokens.iter().take(limit + 1).skip(end).position(|it| it.gap == Gap::Paragraph);
        let paragraph_end = blank_line.map_or(0, |index| end + index);
        let has_ending = |tokens: &[Token<'_>]| {
            let has_star = tokens.iter().any(|token| token.text == "*");
            has_star
                || ending::in_figures(tokens).is_some()
                || ending::in_words(tokens, Color::White).is_some()
        };
        let mut has_ended = has_ending(&self.tokens[tail..end]);
        let mut has_turn =
            last_ply.is_some() || words::side_to_move(&prose(&self.tokens[..end])).is_some();
        while let Some(line) = lines.next().filter(|_| ends_line || lines.peek().is_some()) {
            let is_near = line[0].gap == Gap::Line;
            let ends = !has_ended
                && last_ply.is_some()
                && has_ending(line)
                && (is_near || line.len() <= SHORT_LINE);
            let gives_turn = !has_turn && is_near && words::side_to_move(&prose(line)).is_some();
            let runs_on = is_near && line[0].text.starts_with(char::is_lowercase);
            if ending::is_heading(line) || !(end < paragraph_end || ends || gives_turn || runs_on) {
                break;
            }
            (end, has_ended, has_turn) =
                (end + line.len(), has_ended || ends, has_turn || gives_turn);
        }
        let runs_end = self.runs.last().map_or(0, |run| run.span.end);
        self.tokens.truncate(end.max(runs_end));
    }
}
