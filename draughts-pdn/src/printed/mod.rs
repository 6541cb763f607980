//! Games as Italian books and sites print them. Each word that looks like a move ends up in the
//! main line, in a variation, or among a record's [mentions](Record::mentions); or it is a fault.
//!
//! Structure decides first: the [lexer] and [notes] set brackets and notes apart, and [games] what
//! follows a result. Legality comes next: [search] finds the reading that plays the most of the
//! rest. Words come last: they only give each [run] of moves a voice, by which it scores.
//! [build] then makes the nodes, and [`side_lines`] places what was left out.

mod build;
mod columns;
mod games;
mod lexer;
mod notes;
mod play;
mod run;
mod search;
mod side_lines;
mod spelling;
mod title;
mod token;
mod verdict;
mod vocabulary;

use draughts_core::{Color, Position, Square};

use self::{
    build::{Builder, Building, Level, Stretch},
    games::{Layout, Origin, Page},
    lexer::Lexer,
    play::Step,
    run::{Run, Voice},
    search::Line,
    title::Title,
    token::{Flaw, Kind, Token, prose, words},
    vocabulary::{Sense, Senses},
};
use crate::{
    BuildError, Comment, FaultKind, GameResult, Node, SyntaxError, Tag,
    characters::is_space,
    fault::Stop,
    limits::MAX_TOKEN_BYTES,
    record::{Parsed, Record},
    result_format,
};

/// How many moves of each reading a fault shows.
const SHOWN_MOVES: usize = 4;
/// So many legal plies from the opening show that a diagram is not the start, even with a task.
const OPENING_PLIES: [usize; 2] = [8, 12];

/// The games of a text, as far as the next tags. `header` has any tags above the first, up to
/// `header.header.end`. If there are no games, the error is the length of the text, all titles.
pub(crate) fn parse(text: &str, header: Record, is_last: bool) -> Result<Vec<Parsed>, usize> {
    let tokens = notes::gather(text, Lexer::read(text, header.header.end));
    let end = tokens.iter().map(Token::end).max().unwrap_or(header.header.end);
    let tags_follow = !is_last || text[end..].contains('[');
    let has_tags = !header.tags.is_empty();
    let tokens = notes::open_solutions(tokens, has_tags || !tags_follow);
    let page = Page { text, tokens: &tokens, runs: run::all(&tokens) };
    let fen = header.tag("FEN").and_then(|fen| fen.parse().ok());
    let origin = has_tags.then(|| fen.map_or(Origin::Opening, Origin::Tag));

    let (mut start, mut header) = (0, Some(header));
    let games = Vec::from_iter(page.games(origin, tags_follow).iter().map(|layout| {
        let mut record = header.take().unwrap_or_else(Record::empty);
        let last = tokens[layout.tokens.clone()].iter().map(Token::end).max();
        let len = last.map_or(record.header.end, |end| end.saturating_sub(start));
        let fault = fill(&page, layout, start, &mut record)
            .err()
            .map(|(kind, at)| (kind, build::place(at, start)));
        start += len;
        Parsed { record, fault, len, shares_position: matches!(layout.origin, Origin::Shared(_)) }
    }));
    if games.is_empty() { Err(end) } else { Ok(games) }
}

/// How much of a text comes before the next tags, if that has no move and no position.
pub(crate) fn plain_len(text: &str) -> Option<usize> {
    Lexer::plain_len(text)
}

/// The result that a title asks of a problem.
pub(crate) fn task(title: &str, mover: Color) -> Option<GameResult> {
    verdict::task(&Lexer::read(title, 0), mover)
}

/// Whether squares that PDN takes for one move are one in print: not `1 - 22-18`, or `11-14 X 6x15`.
pub(crate) fn is_one_move(text: &str) -> bool {
    spelling::move_len(text).is_none_or(|len| len == text.len()) && spelling::is_ply(text)
        || !text.contains(is_space)
}

/// Makes the record of a game whose text starts at `base`.
fn fill(
    page: &Page<'_, '_>,
    layout: &Layout,
    base: usize,
    record: &mut Record,
) -> Result<(), Stop> {
    let (tokens, range, steps) = (page.tokens, layout.tokens.clone(), &layout.line.steps);
    let runs =
        &page.runs[page.runs.partition_point(|run| run.span.start < range.start)..layout.runs.end];
    let mut builder = Builder::new(&tokens[range.clone()], base);
    builder.ends_at = layout.ends_at.map(|index| tokens[index].at);
    let firsts = layout.line.rival.iter().chain([steps]).filter_map(|steps| steps.first());
    let first_ply = firsts.map(|step| step.token).min();
    let first_run = first_ply.and_then(|ply| runs.iter().find(|run| run.span.contains(&ply)));
    record.first_number = first_run.map(|run| run.first_number.unwrap_or(1));
    let head = range.start..first_run.map_or(range.end, |run| run.span.start);
    let has_tags = !record.tags.is_empty();

    let fen = match layout.origin {
        Origin::Text(setup, index) if matches!(tokens[index].kind, Kind::Position(..)) => {
            builder.used.insert(tokens[index].at);
            Some((setup.to_string(), builder.place(tokens[index].at)))
        }
        Origin::Shared(position) => Some((position.to_string(), 0)),
        _ => None,
    };
    // With no tags, the lines above the first move are titles.
    let starts_line = |&index: &usize| tokens.get(index).is_none_or(Token::starts_line);
    let body =
        (head.start..=head.end).rfind(starts_line).filter(|_| !has_tags && first_run.is_some());
    let body =
        body.unwrap_or(if has_tags || first_run.is_some() { range.start } else { range.end });
    // A quoted run is never cut in two.
    let body = runs.iter().find(|run| run.span.contains(&body)).map_or(body, |run| run.span.start);
    let mut line = Building::new(layout.origin.position(), record.first_number);
    let stretch = Stretch { tokens, runs, level: Level::Game };
    let titled = titles(&tokens[range.start..body], &builder, record)
        .and_then(|()| builder.left_out(stretch, range.start..body, &mut line));
    let title_result = take_title(record);
    if let Some((value, at)) = fen {
        record.fill_in_tag(Tag { name: "FEN".to_owned(), value }, at);
    }
    titled?;
    if let (Origin::Opening, Some(run), None) = (layout.origin, first_run, record.tag("FEN"))
        && lacks_diagram(&tokens[head], &layout.line)
    {
        return Err((FaultKind::NoPosition, tokens[run.span.start].at));
    }

    let last = steps.last();
    let last_run = last.and_then(|last| runs.iter().rfind(|run| run.span.contains(&last.token)));
    let tail = &tokens[last.map_or(body, |last| last.token + 1)..range.end];
    let is_stated =
        record.tag("Result").is_some() || has_tags && tail.last().is_some_and(|it| it.text == "*");
    let in_words = last.filter(|_| !is_stated).and_then(|last| {
        verdict::in_words(tail, last.from.turn())
            .or_else(|| announced_win(tokens, last_run?, steps))
    });
    record.terminator = in_words.or(title_result).map(|result| (result, 0));
    if let Some((index, result)) = verdict::in_figures(tail) {
        let (figures, at) = (prose(tail[index].or_inside()), tail[index].at);
        if result_format::is_uneven_draw(&figures) && record.tag("Result").is_none() {
            record.add_tag(Tag { name: "Result".to_owned(), value: figures }, builder.place(at));
        }
        builder.used.insert(at);
        record.terminator = Some((result, builder.place(at)));
    }

    let fork = fork(&layout.line);
    let sure = fork.as_ref().map_or(steps.len(), |&(shared, ..)| shared);
    let built = builder.line(stretch, body..range.end, &steps[..sure], &mut line);
    // An illegal move comes before any other fault, and the replay names it.
    let built = if line.has_fault { Ok(()) } else { built };
    record.nodes.append(&mut line.into_nodes());
    if let Some(run) = last_run
        && is_only_narrated(run)
        && in_words.is_none()
        && verdict::in_figures(tail).is_none()
    {
        builder.mention(tokens, &run.plies, true);
    }
    record.remarks.append(&mut builder.remarks);
    record.mentions = builder.mentions;
    fork.map_or(built, |(_, token, kind)| Err((kind, tokens[token].at)))
}

/// A win that is stated in mid-sentence, just before a run: "22-18 e vince così: 9-13, 18x9".
fn announced_win(tokens: &[Token<'_>], run: &Run, steps: &[Step]) -> Option<GameResult> {
    if run.starts_sentence {
        return None;
    }
    let before = steps.iter().rfind(|step| step.token < run.span.start)?;
    let result = verdict::in_words(&tokens[before.token + 1..run.span.start], before.from.turn());
    result.filter(|result| matches!(result, GameResult::Win(_)))
}

fn is_only_narrated(run: &Run) -> bool {
    run.voice < Voice::Bare && run.first_number.is_none() && run.plies.len() < run::LONG
}

/// Makes each line a remark. A word in a title is not held to be a damaged move, nor a bracket to
/// need its fellow.
fn titles(tokens: &[Token<'_>], builder: &Builder<'_>, record: &mut Record) -> Result<(), Stop> {
    let flaw = |token: &Token<'_>| match &token.kind {
        Kind::Flaw(flaw) => match **flaw {
            Flaw::Syntax(SyntaxError::OpenVariation | SyntaxError::StrayParenthesis) => None,
            _ => Some(((**flaw).clone().into(), token.at)),
        },
        _ => None,
    };
    tokens.iter().find_map(flaw).map_or(Ok(()), Err)?;
    let is_text = |token: &Token<'_>| {
        !matches!(token.kind, Kind::Comment(_) | Kind::Remark(_))
            && !builder.used.contains(&token.at)
    };
    for part in tokens.chunk_by(|last, next| is_text(last) && is_text(next) && !next.starts_line())
    {
        let first =
            part.iter().position(|it| it.starts_line() || !matches!(it.kind, Kind::Punctuation));
        let Some(part @ [first, ..]) = first.map(|first| &part[first..]) else { continue };
        let remark = match first.kind {
            Kind::Comment(text) => {
                record.nodes.push(Node::Comment(Comment(text.to_owned())));
                continue;
            }
            Kind::Remark(text) => text.trim().to_owned(),
            _ if is_text(first) && part.iter().any(|token| !token.text.is_empty()) => prose(part),
            _ => continue,
        };
        if remark.len() > MAX_TOKEN_BYTES {
            return Err((FaultKind::Limit(BuildError::TokenTooLong), first.at));
        }
        record.remarks.push(remark);
    }
    Ok(())
}

/// Gives a game with no tags those that its titles have, and returns their result.
fn take_title(record: &mut Record) -> Option<GameResult> {
    let remarks = std::mem::take(&mut record.remarks);
    let Title { players: [white, black], event, result } =
        if record.tags.is_empty() { Title::of(&remarks) } else { Title::default() };
    for (name, value) in [("Event", event), ("White", white), ("Black", black)] {
        value
            .into_iter()
            .for_each(|it| record.add_tag(Tag { name: name.into(), value: it.into() }, 0));
    }
    record.remarks = remarks;
    result
}

/// Whether the words above a game's moves speak of a position that the text does not give.
fn lacks_diagram(head: &[Token<'_>], line: &Line) -> bool {
    let senses = Senses::from_iter(head.iter().flat_map(|token| words(token.or_inside())));
    let legal = line.steps.iter().take_while(|step| step.played.is_some()).count();
    let is_figure = |token: &Token<'_>| token.text.parse::<Square>().is_ok();
    let lists_pieces = senses.has(Sense::White)
        && senses.has(Sense::Black)
        && head.windows(2).any(|pair| {
            pair[0].has(Sense::Pieces) && pair[0].text.len() > 3 && is_figure(&pair[1])
        });
    // In the midst of a sentence, a diagram may be of a later move.
    let is_caption = head.iter().any(|token| token.has(Sense::Diagram) && token.starts_sentence);
    let is_shown = is_caption
        || lists_pieces
        || senses.has(Sense::Diagram) && legal < run::LONG.max(line.steps.len());
    let names_turn = senses.has(Sense::Moves) && (legal < run::LONG || is_caption);
    let is_problem = verdict::has_task(head) || is_shown && names_turn;
    !(senses.has(Sense::Opening) && legal >= line.steps.len().min(run::LONG))
        && (legal < OPENING_PLIES[usize::from(is_problem)] && (is_shown || is_problem)
            || names_turn && legal < line.steps.len().min(2))
}

/// How many steps a line shares with its rival, the token at which they part, and the fault.
fn fork(line: &Line) -> Option<(usize, usize, FaultKind)> {
    let rival = line.rival.as_ref()?;
    let shared = line.steps.iter().zip(rival).take_while(|(one, other)| one.to == other.to).count();
    let rests = [&line.steps[shared..], &rival[shared..]];
    let token = rests.iter().filter_map(|rest| Some(rest.first()?.token)).min()?;
    let is_one_token = rests.iter().all(|rest| rest.first().is_some_and(|it| it.token == token));
    let shown = if is_one_token { 1 } else { SHOWN_MOVES };
    let readings = rests.map(|rest| rest.iter().filter_map(|it| it.played).take(shown).collect());
    let position: Option<Position> =
        rests[0].first().filter(|_| is_one_token).map(|step| step.from);
    Some((shared, token, FaultKind::TwoReadings { readings, position }))
}
