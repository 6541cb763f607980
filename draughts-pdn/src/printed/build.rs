//! From tokens, and the moves that they play, to a line with its comments and variations.

use std::{
    collections::{BTreeSet, HashMap, VecDeque},
    mem,
    ops::Range,
};

use draughts_core::Position;

use super::{
    play::{Step, fits, follow, force},
    run::{self, LONG, Run, Voice},
    side_lines::Branches,
    token::{Gap, Kind, Token, prose, words},
    vocabulary::Sense,
};
use crate::{Comment, FaultKind, Mention, Node, SyntaxError, Written, fault::Stop, glyph::FORCED};

/// Offsets are those of the whole text, but in nodes those of the game's own.
#[derive(Default)]
pub(super) struct Builder<'a> {
    /// Where the game's text starts.
    base: usize,
    /// The notes that no letter has claimed yet, by their letter.
    notes: HashMap<String, VecDeque<&'a Token<'a>>>,
    /// The offsets of the tokens that are accounted for, and make no comment.
    pub(super) used: BTreeSet<usize>,
    pub(super) remarks: Vec<String>,
    pub(super) mentions: Vec<Mention>,
    /// The offset from which moves come after the result.
    pub(super) ends_at: Option<usize>,
}

/// Some of one level of tokens, with their runs.
#[derive(Clone, Copy)]
pub(super) struct Stretch<'a, 'r> {
    pub(super) tokens: &'a [Token<'a>],
    pub(super) runs: &'r [Run],
    pub(super) level: Level,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Level {
    Game,
    Brackets,
    Note,
}

/// A line while it is built.
pub(super) struct Building {
    nodes: Vec<Node>,
    branches: Branches,
    /// For each step, how many nodes there were before it.
    starts: Vec<usize>,
    /// Variations of earlier moves, each with the index of the node that it goes before.
    late: Vec<(usize, Node)>,
    pub(super) has_fault: bool,
    /// Its last move has been read.
    is_whole: bool,
}

impl Building {
    pub(super) fn new(start: Position, first_number: Option<u32>) -> Building {
        let branches = Branches { positions: vec![start], first_number, sides: Vec::new() };
        let (starts, late) = (Vec::new(), Vec::new());
        Building { nodes: Vec::new(), branches, starts, late, has_fault: false, is_whole: false }
    }

    pub(super) fn into_nodes(mut self) -> Vec<Node> {
        if self.late.is_empty() {
            return self.nodes;
        }
        self.late.extend(self.nodes.into_iter().enumerate());
        self.late.sort_by_key(|&(index, _)| index);
        self.late.into_iter().map(|(_, node)| node).collect()
    }

    fn comment(&mut self, tokens: &[Token<'_>]) -> Result<(), Stop> {
        first_flaw(tokens).map_or(Ok(()), Err)?;
        let is_text = |token: &Token<'_>| !matches!(token.kind, Kind::Punctuation);
        let Some(first) = tokens.iter().position(is_text) else { return Ok(()) };
        let comment = Comment::new(prose(&tokens[first..]).trim_end_matches([',', ';', ' ']));
        self.nodes
            .push(Node::Comment(comment.map_err(|it| (FaultKind::Limit(it), tokens[first].at))?));
        Ok(())
    }
}

impl<'a> Builder<'a> {
    pub(super) fn new(tokens: &'a [Token<'a>], base: usize) -> Builder<'a> {
        let mut builder = Builder { base, ..Builder::default() };
        for token in tokens {
            if let Kind::Note(label, _) = token.kind {
                builder.notes.entry(label.to_lowercase()).or_default().push_back(token);
            }
        }
        builder
    }

    /// Adds the nodes of the tokens in a range, of which `steps` are played.
    pub(super) fn line(
        &mut self,
        stretch: Stretch<'a, '_>,
        range: Range<usize>,
        mut steps: &[Step],
        line: &mut Building,
    ) -> Result<(), Stop> {
        let (tokens, mut from) = (stretch.tokens, range.start);
        for run in stretch.runs {
            let Some(first) = steps.first().filter(|step| run.span.contains(&step.token)) else {
                continue;
            };
            // A quoted line may come first in the run.
            let quoted = run.plies.iter().take_while(|&&ply| ply < first.token).last();
            let past_marks =
                |ply: &usize| ply + 1 + usize::from(matches!(tokens[ply + 1].kind, Kind::Marks(_)));
            let start = quoted.map_or(run.span.start, past_marks);
            self.text(stretch, from..start, line)?;
            from = run.span.end;
            for (index, token) in (start..from).zip(&tokens[start..from]) {
                let own;
                (own, steps) =
                    steps.split_at(steps.iter().take_while(|it| it.token == index).count());
                match token.kind {
                    // A game's last `*` ends it, unless its sentence goes on.
                    Kind::Star if steps.is_empty() && ends_line(tokens, index) => {}
                    _ if token.is_ply() => self.ply(token, own, line)?,
                    _ => self.at_move(token, line)?,
                }
            }
        }
        line.is_whole = true;
        self.text(stretch, from..range.end, line)
    }

    fn written(&self, text: &str, at: usize) -> Written {
        Written { text: text.into(), at: self.place(at) }
    }

    pub(super) fn place(&self, at: usize) -> usize {
        place(at, self.base)
    }

    /// A move that is not played is left for the replay to name.
    fn ply(&self, token: &Token<'_>, steps: &[Step], line: &mut Building) -> Result<(), Stop> {
        for step in steps {
            line.starts.push(line.nodes.len());
            line.branches.positions.push(step.to);
            line.nodes.push(match (&token.kind, step.played) {
                (Kind::Damaged, _) => return Err(stray(token)),
                (Kind::SetUp(fen), _) => Node::SetUp(self.written(fen, token.at)),
                (Kind::Capture, Some(mv)) => {
                    Node::Move(self.written(&mv.to_string(), token.at), None)
                }
                (Kind::Capture, None) if !line.has_fault => {
                    return Err((FaultKind::NoCapture { position: step.from }, token.at));
                }
                _ => Node::Move(self.written(token.text, token.at), None),
            });
            line.has_fault |= step.played.is_none() && !matches!(token.kind, Kind::SetUp(_));
        }
        Ok(())
    }

    /// A token that stands among moves.
    fn at_move(&mut self, token: &'a Token<'a>, line: &mut Building) -> Result<(), Stop> {
        match &token.kind {
            _ if self.used.contains(&token.at) => {}
            Kind::Marks(marks) => match line.starts.last().map(|&index| &mut line.nodes[index]) {
                Some(Node::Move(_, slot @ None)) => *slot = Some(marks.clone()),
                _ => return Err((FaultKind::Syntax(SyntaxError::StrayMarks), token.at)),
            },
            Kind::Glyph(number) => line.nodes.push(Node::Glyph(*number)),
            Kind::Star => line.nodes.push(Node::Glyph(FORCED)),
            Kind::Comment(text) => line.nodes.push(Node::Comment(Comment((*text).to_owned()))),
            Kind::Remark(text) => self.remarks.push(text.trim().to_owned()),
            Kind::Group(inside) => self.group(inside, line)?,
            Kind::Label(label) => {
                let note = self.notes.get_mut(&label.to_lowercase()).and_then(VecDeque::pop_front);
                match note.filter(|note| note.at > token.at) {
                    Some(note) => {
                        self.used.insert(note.at);
                        self.aside(note.inside(), Level::Note, line)?;
                    }
                    // With no note, a letter that touches a move is damage.
                    None if token.gap == Gap::None && token.text == *label => {
                        return Err(stray(token));
                    }
                    None => line.comment(std::slice::from_ref(token))?,
                }
            }
            _ => first_flaw(std::slice::from_ref(token)).map_or(Ok(()), Err)?,
        }
        Ok(())
    }

    /// Tokens that are no moves of the line: a comment for each paragraph, and then their side lines.
    fn text(
        &mut self,
        stretch: Stretch<'a, '_>,
        range: Range<usize>,
        line: &mut Building,
    ) -> Result<(), Stop> {
        let (tokens, mut from, mut has_moves) = (stretch.tokens, range.start, false);
        for (index, token) in range.clone().zip(&tokens[range.clone()]) {
            let stands_alone = match &token.kind {
                Kind::Comment(_) | Kind::Remark(_) => true,
                Kind::Glyph(_) => token.text.starts_with('$'),
                Kind::Group(_) if token.holds_ply() => !has_moves,
                Kind::Word(_) | Kind::Punctuation => false,
                _ => self.used.contains(&token.at),
            };
            let is_terminator = token.text == "*" && ends_line(tokens, index);
            if stands_alone || is_terminator || token.gap == Gap::Paragraph {
                line.comment(&tokens[from..index])?;
                self.left_out(stretch, from..index, line)?;
                from = index + usize::from(stands_alone || is_terminator);
            }
            if stands_alone {
                self.at_move(token, line)?;
            }
            has_moves |= token.is_ply();
        }
        line.comment(&tokens[from..range.end])?;
        self.left_out(stretch, from..range.end, line)?;
        self.add_side_lines(line);
        Ok(())
    }

    /// Words that stay whole as a comment, with their moves as variations beside it.
    fn aside(
        &mut self,
        tokens: &'a [Token<'a>],
        level: Level,
        line: &mut Building,
    ) -> Result<(), Stop> {
        line.comment(tokens)?;
        self.left_out(Stretch { tokens, runs: &run::all(tokens), level }, 0..tokens.len(), line)?;
        self.add_side_lines(line);
        Ok(())
    }

    /// Accounts for each move in a range: it goes into a side line, is listed, or is a fault.
    pub(super) fn left_out(
        &mut self,
        stretch: Stretch<'a, '_>,
        range: Range<usize>,
        line: &mut Building,
    ) -> Result<(), Stop> {
        let tokens = stretch.tokens;
        let mut runs =
            &stretch.runs[stretch.runs.partition_point(|run| run.plies[0] < range.start)..];
        for (index, token) in range.clone().zip(&tokens[range.clone()]) {
            if let Some(run) = runs.first().filter(|run| run.plies[0] == index) {
                runs = &runs[1..];
                let plies = &run.plies[..run.plies.partition_point(|&ply| ply < range.end)];
                let is_played_on = plies.len() < run.plies.len() && !line.is_whole;
                self.run_left_out(
                    stretch,
                    run,
                    if is_played_on { plies } else { &run.plies },
                    line,
                )?;
            } else if !token.is_ply() && token.holds_ply() && !self.used.contains(&token.at) {
                let (tokens, level) = (token.inside(), Level::Brackets);
                self.left_out(
                    Stretch { tokens, runs: &run::all(tokens), level },
                    0..tokens.len(),
                    line,
                )?;
            }
        }
        Ok(())
    }

    fn run_left_out(
        &mut self,
        stretch: Stretch<'a, '_>,
        run: &Run,
        plies: &[usize],
        line: &mut Building,
    ) -> Result<(), Stop> {
        let Stretch { tokens, level, .. } = stretch;
        let is_after_result = self.ends_at.is_some_and(|at| at <= tokens[plies[0]].at);
        let is_open = level == Level::Game && !is_after_result;
        let now = line.branches.positions[line.starts.len()];
        // Nothing shows whether these were played.
        let is_unsure = is_open
            && line.is_whole
            && (run.voice > Voice::Supposed || plies.len() >= 2 * LONG)
            && fits(tokens, plies, now);
        let stays = line.starts.is_empty()
            || line.has_fault
            || level == Level::Note && stretch.runs.len() == 1 && plies.len() == 1
            || is_unsure && plies.len() < LONG;
        let is_placed = !stays && line.branches.place(tokens, run, plies);
        let is_line =
            if is_open { plies.len() > 1 } else { level == Level::Game && plies.len() >= LONG };
        if !stays && !is_placed && is_line && !line.branches.is_no_line(tokens, run, plies) {
            return self.faulty_variation(tokens, plies, line);
        } else if !is_placed || is_unsure {
            self.mention(tokens, plies, false);
        }
        Ok(())
    }

    pub(super) fn mention(&mut self, tokens: &[Token<'_>], plies: &[usize], is_played: bool) {
        let moves = Vec::from_iter(plies.iter().map(|&ply| prose(&tokens[ply..=ply])));
        self.mentions.push(Mention::new(
            moves.join(" "),
            self.place(tokens[plies[0]].at),
            is_played,
        ));
    }

    /// Adds plies that fit nowhere as a variation, so that the replay names the first illegal one.
    fn faulty_variation(
        &self,
        tokens: &[Token<'_>],
        plies: &[usize],
        line: &mut Building,
    ) -> Result<(), Stop> {
        let start = best_start(tokens, plies, line.branches.near());
        let mut variation = Building::new(start, None);
        for step in force(tokens, plies, start) {
            self.ply(&tokens[step.token], &[step], &mut variation)?;
        }
        line.nodes.push(Node::Variation(variation.nodes));
        Ok(())
    }

    fn add_side_lines(&self, line: &mut Building) {
        for side in mem::take(&mut line.branches.sides) {
            let moves = side.steps.iter().filter_map(|step| Some((step.played?, step.token)));
            let nodes = moves.map(|(mv, at)| Node::Move(self.written(&mv.to_string(), at), None));
            let variation = Node::Variation(nodes.collect());
            match line.starts.get(side.from + 1) {
                Some(&next_move) => line.late.push((next_move, variation)),
                None => line.nodes.push(variation),
            }
        }
    }

    /// What stands in brackets: a variation, with its words as comments, for each line that can be
    /// played at the last move. With no words it must be legal, as in PDN.
    fn group(&mut self, tokens: &'a [Token<'a>], line: &mut Building) -> Result<(), Stop> {
        let (runs, is_bare) = (run::all(tokens), words(tokens).next().is_none());
        // For each variation, the index of its first run, and its steps.
        let mut variations: Vec<(usize, Vec<Step>)> = Vec::new();
        for (index, run) in runs.iter().enumerate() {
            let is_other = run.lead.has(Sense::Offers);
            let may_start = index == 0 || !variations.is_empty();
            let open = variations.last_mut().filter(|_| !is_other).map(|(_, steps)| steps);
            let end = open.as_ref().and_then(|steps| steps.last()).map(|step| step.to);
            let start = end.unwrap_or_else(|| best_start(tokens, &run.plies, line.branches.near()));
            let steps = force(tokens, &run.plies, start);
            let is_legal = steps.iter().all(|step| step.to != step.from);
            match open {
                _ if !is_bare && (!is_legal || line.starts.is_empty()) => {}
                Some(open) => open.extend(steps),
                None if may_start => variations.push((index, steps)),
                None => {}
            }
        }
        if variations.is_empty() {
            return self.aside(tokens, Level::Brackets, line);
        }
        let mut from = 0;
        for (index, (first, steps)) in variations.iter().enumerate() {
            let next = variations.get(index + 1).map(|&(next, _)| next);
            let end = next.map_or(tokens.len(), |next| {
                let between = runs[next - 1].span.end..runs[next].span.start;
                let parts = |&index: &usize| matches!(tokens[index].text, ";" | "." | ",");
                between.clone().rfind(parts).unwrap_or(between.start)
            });
            let runs = &runs[*first..next.unwrap_or(runs.len())];
            let mut variation = Building::new(steps[0].from, None);
            self.line(
                Stretch { tokens, runs, level: Level::Brackets },
                from..end,
                steps,
                &mut variation,
            )?;
            line.nodes.push(Node::Variation(variation.into_nodes()));
            from = end;
        }
        Ok(())
    }
}

/// Of one or two positions, that from which some plies can be played furthest.
fn best_start(tokens: &[Token<'_>], plies: &[usize], starts: &[Position]) -> Position {
    let best = starts.iter().rev().max_by_key(|&&start| follow(tokens, plies, start).len());
    best.copied().unwrap_or_default()
}

fn ends_line(tokens: &[Token<'_>], index: usize) -> bool {
    tokens
        .get(index + 1)
        .is_none_or(|next| next.starts_line() || matches!(next.kind, Kind::Comment(_)))
}

fn stray(token: &Token<'_>) -> Stop {
    (FaultKind::Syntax(SyntaxError::stray_word(token.text)), token.at)
}

pub(super) fn first_flaw(tokens: &[Token<'_>]) -> Option<Stop> {
    tokens.iter().find_map(|token| match &token.kind {
        Kind::Damaged => Some(stray(token)),
        Kind::Flaw(flaw) => Some(((**flaw).clone().into(), token.at)),
        _ => first_flaw(token.inside()),
    })
}

/// An offset in the whole text, as one in the game that starts at `base`. Columns are read out of the
/// text's order, so a game that begins within them may have tokens in the text of the one before.
pub(super) fn place(at: usize, base: usize) -> usize {
    at.saturating_sub(base)
}
