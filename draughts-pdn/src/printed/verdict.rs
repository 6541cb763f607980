//! What a text says of a game's end.

use draughts_core::Color;

use super::{
    token::{Kind, Token, sentences, words},
    vocabulary::{Sense, Senses},
};
use crate::GameResult;

/// How many words of a sentence are searched for a verdict.
const LONGEST_SENTENCE: usize = 80;
const VERDICTS: [Sense; 6] =
    [Sense::Wins, Sense::Loses, Sense::Resigns, Sense::Draws, Sense::Level, Sense::Letters];

/// How firmly a game has been ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Ending {
    None,
    /// By "ecc.", a note, a heading, a `*` or a remark on who wins, after which play may go on.
    Implied,
    /// By a verdict on the last move, after which only the next number, or the rest of its sentence,
    /// takes play up again.
    Stated,
    /// By figures, letters or resignation.
    Final,
}

impl Ending {
    /// `is_at_move` says that the tokens begin in the sentence of the game's last move.
    pub(super) fn of(tail: &[Token<'_>], is_at_move: bool) -> Ending {
        if in_figures(tail).is_some() {
            return Ending::Final;
        }
        let stated = sentences(tail).enumerate().filter_map(|(index, sentence)| {
            let (_, word) = of_sentence(sentence, Color::White)?;
            let is_bare = is_at_move && index == 0 && !sentence[0].starts_sentence;
            Some(match is_bare || words(sentence).nth(3).is_none() {
                _ if word.has_any(&[Sense::Resigns, Sense::Letters]) => Ending::Final,
                true => Ending::Stated,
                false => Ending::Implied,
            })
        });
        let closes = |index: usize| match tail[index].kind {
            Kind::Note(..) => true,
            Kind::Star => tail.get(index + 1).is_none_or(Token::starts_line),
            _ => tail[index].has(Sense::Etcetera) || is_heading(&tail[index..]),
        };
        let implied = (0..tail.len()).any(closes).then_some(Ending::Implied);
        stated.chain(implied).max().unwrap_or(Ending::None)
    }
}

/// The index of a result in figures that is the game's own, and not a title's or a quoted line's.
pub(super) fn in_figures(tail: &[Token<'_>]) -> Option<(usize, GameResult)> {
    let (mut at_last_move, mut is_own) = (true, true);
    tail.iter().enumerate().find_map(|(index, token)| {
        let starts_line = token.starts_line() && !token.text.starts_with(char::is_lowercase);
        if starts_line || token.text == "." {
            (at_last_move, is_own) = (false, true);
        }
        let is_name = token.word().is_some_and(|word| !word.has(Sense::Score));
        is_own &= !token.is_ply() && (at_last_move || !is_name);
        figures(token).filter(|_| is_own).map(|result| (index, result))
    })
}

pub(super) fn figures(token: &Token<'_>) -> Option<GameResult> {
    if let [Token { kind: Kind::Result(result), .. }] = token.or_inside() {
        Some(*result)
    } else {
        None
    }
}

/// The first verdict in words. What follows a quoted move in its sentence is about that move.
pub(super) fn in_words(tail: &[Token<'_>], last_mover: Color) -> Option<GameResult> {
    sentences(tail).find_map(|sentence| Some(of_sentence(sentence, last_mover)?.0))
}

/// Whether some tokens begin with a line such as "Partita 2".
pub(super) fn is_heading(tokens: &[Token<'_>]) -> bool {
    let [word, rest @ ..] = tokens else { return false };
    let is_number = |it: &Token<'_>| it.word().is_some() && it.text.starts_with(char::is_numeric);
    word.has(Sense::Heading)
        && word.starts_line()
        && word.text.starts_with(char::is_uppercase)
        && rest.iter().take(2).any(is_number)
}

/// The result that a problem's task asks for: "Il Bianco muove e vince".
pub(super) fn task(tokens: &[Token<'_>], mover: Color) -> Option<GameResult> {
    sentences(tokens).find_map(|sentence| {
        let mut after_turn = words(sentence).skip_while(|word| !word.has(Sense::Moves)).skip(1);
        after_turn.next().filter(|word| word.has(Sense::And))?;
        let mut subject = mover;
        let word = after_turn.take(3).find(|&word| {
            subject = side(word).unwrap_or(subject);
            word.has_any(&VERDICTS)
        })?;
        let winner = if word.has_any(&[Sense::Loses, Sense::Resigns]) { !subject } else { subject };
        let is_draw = word.has_any(&[Sense::Draws, Sense::Level]);
        Some(if is_draw { GameResult::Draw } else { GameResult::Win(winner) })
    })
}

pub(super) fn has_task(tokens: &[Token<'_>]) -> bool {
    task(tokens, Color::White).is_some()
}

/// The result that a sentence states, and the word that does.
fn of_sentence(sentence: &[Token<'_>], last_mover: Color) -> Option<(GameResult, Senses)> {
    let flat = || sentence.iter().flat_map(Token::or_inside).take_while(|token| !token.is_ply());
    let is_question =
        matches!(sentence, [.., word, mark] if word.word().is_some() && mark.text == "?");
    if is_question || !flat().filter_map(Token::word).any(|word| word.has_any(&VERDICTS)) {
        return None;
    }
    // A comma or a colon stands among the words as an "e" would.
    let word = |token: &Token<'_>| {
        token.word().or(matches!(token.text, "," | ":").then(|| Senses::of("e")))
    };
    let words = Vec::from_iter(flat().filter_map(word).take(LONGEST_SENTENCE));
    let facts = words.iter().take_while(|it| !it.has_any(&[Sense::Supposes, Sense::Moves])).count();
    let turn = words[..facts].iter().rposition(|word| word.has(Sense::Resumes)).unwrap_or(0);
    // "Sfumata la patta, abbandona"
    let resignations = (turn..facts).filter(|&index| words[index].has(Sense::Resigns));
    resignations
        .chain(turn..facts)
        .find_map(|index| Some((stated(&words, index, last_mover)?, words[index])))
}

/// The result that a word of a sentence states. One with no subject speaks of the last move.
fn stated(words: &[Senses], index: usize, last_mover: Color) -> Option<GameResult> {
    let (before, word, after) = (&words[..index], words[index], &words[index + 1..]);
    let any = |words: &[Senses], sense| words.iter().any(|word| word.has(sense));
    let last = before.iter().rfind(|word| !word.has(Sense::Light));
    let next = after.iter().find(|word| word.has(Sense::Is) || !word.has(Sense::Light));
    let is_bare = last.is_none_or(|last| last.has(Sense::And));
    let is_denied = last.is_some_and(|last| last.has_any(&[Sense::Denies, Sense::Missed]))
        || after.first().is_some_and(|next| next.has(Sense::Missed));
    // "Non accetta la patta", "patta proposta e non accettata"
    let mut near = words[index.saturating_sub(3)..words.len().min(index + 5)].windows(2);
    let is_declined = word.has_any(&[Sense::Draws, Sense::Level])
        && near.any(|pair| pair[0].has(Sense::Not) && pair[1].has(Sense::Agrees));
    if is_declined || is_denied && !any(words, Sense::Agrees) {
        None
    } else if word.has(Sense::Letters) {
        side(word).map(GameResult::Win)
    } else if word.has(Sense::Draws) {
        next.is_none_or(|next| !next.has(Sense::Is)).then_some(GameResult::Draw)
    } else if word.has(Sense::Level) {
        let is_end = any(before, Sense::Ends) || any(words, Sense::Agrees);
        (is_end || is_bare && after.is_empty()).then_some(GameResult::Draw)
    } else if word.has_any(&VERDICTS) {
        // "Vince il Bianco", "vittoria per il Nero"
        let is_link = |word: &&Senses| word.has_any(&[Sense::Light, Sense::Of, Sense::Denies]);
        let named_after = after.iter().take(4).find(|word| !is_link(word)).and_then(|&it| side(it));
        // "Vittoria meritata del Bianco"
        let owner = after.get(1..3).filter(|it| it[0].has(Sense::Of) && word.has(Sense::Victory));
        let named_after = named_after.or(owner.and_then(|it| side(it[1])));
        let is_subject = |&index: &usize| index == 0 || !before[index - 1].has(Sense::Of);
        let named = (0..index).rev().filter(is_subject).find_map(|index| side(before[index]));
        let implied = if word.has(Sense::Resigns) { !last_mover } else { last_mover };
        let is_whole = next.is_none_or(|next| next.has(Sense::FollowsVerdict))
            || word.has(Sense::Resigns) && !after[0].has(Sense::Article);
        let is_verb = before.last().is_none_or(|last| !last.has(Sense::Article));
        let subject = named
            .or((is_bare && is_verb).then_some(implied))
            .filter(|_| is_whole && !(word.has(Sense::Victory) && any(before, Sense::Excludes)));
        let side = named_after.or(subject)?;
        Some(GameResult::Win(if word.has(Sense::Wins) { side } else { !side }))
    } else {
        None
    }
}

fn side(word: Senses) -> Option<Color> {
    word.has(Sense::White)
        .then_some(Color::White)
        .or(word.has(Sense::Black).then_some(Color::Black))
}
