//! How moves, numbers, signs and results are spelled in print. Each function looks at how a text
//! begins, and most give a length in bytes.

use super::vocabulary::{Sense, Senses};
use crate::{
    GameResult,
    characters::{head, is_dash, is_quote, is_space},
};

/// How much of a line is measured, in bytes.
const LONGEST_LINE: usize = 200;
/// The signs of evaluation, the longer first, each with its glyph.
const SIGNS: [(&str, u16); 16] = [
    ("+/-", 16),
    ("-/+", 17),
    ("+/=", 14),
    ("=/+", 15),
    ("+-", 18),
    ("-+", 19),
    ("+=", 14),
    ("=+", 15),
    ("==", 10),
    ("=", 10),
    ("∞", 13),
    ("⩲", 14),
    ("⩱", 15),
    ("±", 16),
    ("∓", 17),
    ("□", 7),
];

pub(super) fn skip_space(text: &str) -> &str {
    match text.as_bytes() {
        [b'!'..=b'~', ..] => text,
        [b' ' | b'\n', b'!'..=b'~', ..] => &text[1..],
        _ => text.trim_start_matches(is_space),
    }
}

pub(super) fn skip_in_line(text: &str) -> &str {
    text.trim_start_matches(|c| c != '\n' && is_space(c))
}

fn is_boundary(rest: &str) -> bool {
    !rest.starts_with(char::is_alphanumeric)
}

pub(super) fn is_cross(c: char) -> bool {
    matches!(c, 'x' | 'X' | '×')
}

pub(super) fn digits(text: &str) -> usize {
    text.bytes().take_while(u8::is_ascii_digit).count()
}

/// The text after a number from 1 to 99.
fn after_square(text: &str) -> Option<&str> {
    let (number, rest) = text.split_at(digits(text));
    (number.len() <= 2 && number.contains(|c| c != '0')).then_some(rest)
}

/// The mark between two squares.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Link {
    mark: char,
    padded: bool,
}

/// A mark and a square, and the text after them.
fn hop(text: &str) -> Option<(Link, &str)> {
    let at_mark = skip_space(text);
    let mark = at_mark.chars().next().filter(|&c| is_dash(c) || is_cross(c) || c == ':')?;
    let after_mark = &at_mark[mark.len_utf8()..];
    let at_square = skip_space(after_mark);
    let (before, after) = (at_mark.len() < text.len(), at_square.len() < after_mark.len());
    // An `X` that ends a line, away from its square, is a lone one; a dash may head a line.
    let ends_line = before && mark == 'X' && skip_in_line(after_mark).starts_with('\n');
    if ends_line || !after && skip_in_line(text).starts_with('\n') {
        return None;
    }
    let link = Link { mark: if is_dash(mark) { '-' } else { mark }, padded: before && after };
    Some((link, after_square(at_square).filter(|_| mark != ':' || !after)?))
}

/// A move. A padded mark that is unlike its others parts two moves: `11-14 X 6x15`.
pub(super) fn move_len(text: &str) -> Option<usize> {
    let (first, mut rest) = hop(after_square(text)?)?;
    // In `8 X 7 x 14` and `8 X 9 32-28`, the 8 numbers a lone `X`.
    let is_lone = first == Link { mark: 'X', padded: true };
    let squares = || text[..text.len() - rest.len()].split_once('X').unwrap_or_default();
    let number = |text: &str| text.trim().parse::<u8>().ok();
    if is_lone && number(squares().0).map(|from| from + 1) == number(squares().1) {
        return None;
    }
    while let Some((link, after)) = hop(rest) {
        if first.padded && !link.padded || is_lone && link != first {
            return None;
        } else if link.padded && link != first {
            break;
        }
        rest = after;
    }
    // A date, such as 12-03-2005, is none.
    let is_date = rest.strip_prefix(is_dash).is_some_and(|year| digits(year) == 4);
    (!is_date).then_some(text.len() - rest.len())
}

/// Two squares with a mark between them that no move has: `14.18`, `14=18`.
pub(super) fn mislinked_len(text: &str) -> Option<usize> {
    let to = after_square(text)?.strip_prefix(['.', '=', '/', '+', '·'])?;
    let rest =
        after_square(to).filter(|rest| !rest.starts_with(['/', '.']) || digits(&rest[1..]) == 0)?;
    (is_boundary(rest) && !is_ply(to)).then_some(text.len() - rest.len())
}

pub(super) fn is_lone_capture(text: &str) -> bool {
    text.strip_prefix(is_cross).is_some_and(is_boundary)
}

/// A word, which is at least one character. An abbreviation has its dot, but `B.V.` not its last.
pub(super) fn word_len(text: &str) -> usize {
    let verdict = text.strip_prefix(['B', 'N', 'b', 'n']).and_then(|rest| {
        let rest = skip_space(rest.strip_prefix('.')?);
        rest.strip_prefix(['V', 'v']).filter(|rest| is_boundary(rest))
    });
    let ends = |c: char| {
        !c.is_ascii_alphanumeric() && (is_space(c) || is_quote(c) || "()[]{},;:.!?…".contains(c))
    };
    let letters = text.bytes().take_while(u8::is_ascii_alphanumeric).count();
    match (verdict, text[letters..].find(ends).map(|len| letters + len)) {
        (Some(rest), _) => text.len() - rest.len(),
        (_, Some(0)) => text.chars().next().map_or(0, char::len_utf8),
        (_, Some(len))
            if text[len..].starts_with('.')
                && Senses::of(&text[..len]).has(Sense::Abbreviation) =>
        {
            len + 1
        }
        (_, len) => len.unwrap_or(text.len()),
    }
}

/// Whether a word looks like a move that a scanner or a typist has damaged: `l0-14`, `22-`.
pub(super) fn is_damaged(word: &str) -> bool {
    let is_digit = |c: char| c.is_ascii_digit();
    let is_part = |part: &str| match part.chars().count() {
        0..=3 if part.contains(is_digit) => !part.contains(['°', 'º', 'ª', '^', '/', '%']),
        0..=2 => part.chars().all(|c| "lIiOoSsZz|".contains(c)),
        _ => false,
    };
    let is_link = |c| is_dash(c) || is_cross(c) || matches!(c, '_' | '~' | '¬');
    let has_square = word.contains(is_digit) || word.starts_with("ll") || word.ends_with("ll");
    let is_signed_number = word.starts_with(is_dash) && word.chars().count() == 2;
    has_square && word.contains(is_link) && word.split(is_link).all(is_part) && !is_signed_number
}

/// Whether a word is UTF-16 that was read as bytes, or figures that were read as UTF-16. A file has
/// those if it was joined from both kinds.
pub(super) fn is_misread(word: &str) -> bool {
    let is_two_digits = |c: char| {
        u16::try_from(c).is_ok_and(|unit| unit.to_le_bytes().iter().all(u8::is_ascii_digit))
    };
    word.trim_matches('\0').contains('\0') || word.contains(is_two_digits)
}

/// Whether a text starts with the rest of a move, `-13`, and not with a dash and a whole one.
pub(super) fn starts_damaged(text: &str) -> bool {
    is_damaged(&text[..word_len(text)]) && move_len(text.trim_start_matches(is_dash)).is_none()
}

/// Whether two letters come next on a line.
pub(super) fn starts_words(text: &str) -> bool {
    skip_in_line(text).chars().take(2).filter(|c| c.is_alphabetic()).count() == 2
}

/// Whether the line above an offset ends so early, beside its neighbours, that it was not wrapped.
pub(super) fn follows_short_line(text: &str, at: usize) -> bool {
    let start = (at.saturating_sub(2 * LONGEST_LINE)..=at).find(|&it| text.is_char_boundary(it));
    let mut above = text[start.unwrap_or(at)..at].rsplit('\n').skip(1);
    let below = head(&text[at..], LONGEST_LINE).lines().next().unwrap_or_default();
    let with_next_word = above.next().map_or(0, |it| it.chars().count())
        + 1
        + below.find(' ').unwrap_or(below.len());
    // A single word may overhang the margin.
    let width = |line: &str| if line.contains(' ') { line.chars().count() } else { 0 };
    4 * with_next_word <= 3 * above.next().map_or(0, width).max(width(below))
}

/// A FEN with no tag. It may be wrapped, and have spaces after its commas.
pub(super) fn fen_len(text: &str) -> Option<usize> {
    let [b'W' | b'B', b':', b'W' | b'B', b'0'..=b'9' | b'K' | b':', ..] = text.as_bytes() else {
        return None;
    };
    let mut rest = text;
    loop {
        rest = rest.trim_start_matches(|c: char| {
            c.is_ascii_alphanumeric() || ":,".contains(c) || is_dash(c)
        });
        let (fen, next) = (&text[..text.len() - rest.len()], skip_space(rest));
        let goes_on = fen.ends_with(|c| ":,".contains(c) || is_dash(c))
            && (fen.matches(':').count() < 2
                || move_len(next).is_none() && numbering(next).is_none())
            && next.starts_with(|c: char| c.is_ascii_digit() || "KWB".contains(c));
        if !goes_on || starts_words(next) && !next.starts_with("BK") {
            return Some(fen.trim_end_matches([',', ':']).len());
        }
        rest = next;
    }
}

pub(super) fn is_ply(text: &str) -> bool {
    move_len(text).is_some() || is_lone_capture(text) || is_damaged(&text[..word_len(text)])
}

/// A move's number, as it is printed.
pub(super) struct Numbering {
    pub(super) number: u32,
    pub(super) len: usize,
    pub(super) black: bool,
    /// What follows its digits, if anything does: `.`, `)` and so on.
    pub(super) mark: Option<char>,
}

/// A number, if a move follows it.
pub(super) fn numbering(text: &str) -> Option<Numbering> {
    let (number, rest) = text.split_at(digits(text));
    let number = number.parse().ok().filter(|_| number.len() <= 3)?;
    let is_mark = |c| matches!(c, '.' | ')' | '…' | ':' | '°' | 'ª') || is_dash(c);
    let mark = skip_in_line(rest).chars().next().filter(|&c| is_mark(c));
    let ply = rest.trim_start_matches(|c| is_mark(c) || is_space(c) || c == ',' || c == '|');
    let marks = &rest[..rest.len() - ply.len()];
    let black = marks.contains('…') || marks.contains("..") || marks.matches(is_dash).count() > 1;
    let parted = match mark {
        Some('.' | '…' | ')') => marks.matches(')').count() <= usize::from(mark == Some(')')),
        _ => marks.contains(is_space) && !marks.contains([')', ',']) && !marks.contains("\n\n"),
    };
    // With no mark, a number before the result is the rest of the last move.
    let is_last = mark.is_none() && result(ply).is_some();
    let leads = is_ply(ply) && !is_last || mark == Some('.') && ply.starts_with('{');
    let len = text.len() - ply.len() - (marks.len() - marks.trim_end_matches(is_space).len());
    (parted && leads).then_some(Numbering { number, len, black, mark })
}

/// A result in figures.
pub(super) fn result(text: &str) -> Option<(GameResult, usize)> {
    // Most figures are a move.
    if !matches!(text.as_bytes(), [b'0'..=b'2', ..=b'/' | b':'.., ..] | [0xc2, ..]) {
        return None;
    }
    let is_part = |c| "0125½/.,+ \n\u{a0}".contains(c) || is_dash(c);
    let near = head(text, 24);
    let figures = &near[..near.find(|c| !is_part(c)).unwrap_or(near.len())];
    figures.char_indices().rev().find_map(|(at, last)| {
        let (figures, rest) = text.split_at(at + last.len_utf8());
        let goes_on = !is_boundary(rest) || hop(rest).is_some_and(|(link, _)| !link.padded);
        let is_whole = !is_space(last) && !goes_on && (figures.contains(is_dash) || last == '½');
        Some((GameResult::read(figures).filter(|_| is_whole)?, figures.len()))
    })
}

/// A sign of evaluation, as its glyph.
pub(super) fn sign(text: &str) -> Option<(u16, usize)> {
    if text.starts_with(['.', ':', '(', ')', '!', '?', '*', '{']) {
        return None;
    }
    SIGNS.into_iter().find_map(|(sign, glyph)| {
        let rest = sign.chars().try_fold(text, |rest, wanted| {
            rest.strip_prefix(|c| c == wanted || wanted == '-' && is_dash(c))
        })?;
        Some((glyph, text.len() - rest.len()))
    })
}

/// A single letter, and the text after it.
pub(super) fn letter(text: &str) -> Option<(&str, &str)> {
    let is_letter = text.starts_with(|c: char| c.is_ascii_alphabetic() && !is_cross(c));
    is_letter.then(|| text.split_at(1)).filter(|(_, rest)| is_boundary(rest))
}

/// A note's letter or number in brackets: `(a)`, `[2]`.
pub(super) fn bracketed_label(text: &str) -> Option<(&str, usize)> {
    let inside = skip_in_line(text.strip_prefix(['(', '['])?);
    let number = after_square(inside).map(|rest| inside.split_at(inside.len() - rest.len()));
    let (label, rest) = letter(inside).or(number)?;
    Some((label, text.len() - skip_in_line(rest).strip_prefix([')', ']'])?.len()))
}
