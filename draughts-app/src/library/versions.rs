//! Recognises a game among the kept ones, even after it has been edited and exported.

use std::{
    collections::HashMap,
    hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash},
};

use draughts_core::{Move, Position};
use draughts_pdn::{Comment, GameResult, Listing, PdnGame, Reader, TreeNode};

/// The tag that an export gives a game whose edits have changed or removed a part of the original.
/// It lists the [digests](digest) of the earlier texts.
const EDITED_FROM: &str = "EditedFrom";

/// Games, arranged to find the one that has all of another.
#[derive(Default)]
pub(crate) struct Versions<'a> {
    exact: HashMap<&'a Listing, u64>,
    by_outline: HashMap<Outline<'a>, Vec<(u64, &'a PdnGame)>>,
    by_digest: HashMap<&'a str, u64>,
}

/// What adding notes, variations and details leaves as it was.
#[derive(PartialEq, Eq, Hash)]
struct Outline<'a> {
    players: [Option<&'a str>; 2],
    start: Position,
    moves: Vec<Move>,
}

impl<'a> Outline<'a> {
    fn of(game: &'a PdnGame) -> Outline<'a> {
        let players = [game.tag("White"), game.tag("Black")];
        Outline { players, start: game.start(), moves: game.moves().collect() }
    }
}

impl<'a> Versions<'a> {
    pub(crate) fn of(games: impl Iterator<Item = (u64, &'a Listing)>) -> Versions<'a> {
        let mut versions = Versions::default();
        for (number, listing) in games {
            versions.exact.entry(listing).or_insert(number);
            let Some(game) = sound(listing) else { continue };
            versions.by_outline.entry(Outline::of(game)).or_default().push((number, game));
            let digests = game.tag(EDITED_FROM).unwrap_or_default().split_whitespace();
            versions.by_digest.extend(digests.map(|digest| (digest, number)));
        }
        versions
    }

    /// The number of the game that is this one, has all of it, or was edited from it.
    pub(crate) fn find(&self, wanted: &Listing) -> Option<u64> {
        let including = || {
            let wanted = sound(wanted)?;
            let mut alike = self.by_outline.get(&Outline::of(wanted))?.iter();
            alike.find(|(_, game)| includes(game, wanted)).map(|&(number, _)| number)
        };
        let edited = || self.by_digest.get(digest(wanted).as_str()).copied();
        self.exact.get(wanted).copied().or_else(including).or_else(edited)
    }
}

pub(super) fn listing(text: &str) -> Option<Listing> {
    Reader::new(text.as_bytes()).next().map(Listing::from)
}

/// [`Versions::find`] finds a game only if one of these is among the [`sought_keys`].
pub(super) fn keys(game: &Listing) -> Vec<u64> {
    let digests = sound(game).and_then(|game| game.tag(EDITED_FROM)).unwrap_or_default();
    digests.split_whitespace().map(key).chain([key(game.game().map(Outline::of))]).collect()
}

pub(super) fn sought_keys(wanted: &Listing) -> [u64; 2] {
    [key(wanted.game().map(Outline::of)), key(digest(wanted).as_str())]
}

fn key(value: impl Hash) -> u64 {
    BuildHasherDefault::<DefaultHasher>::default().hash_one(value)
}

/// The text to export for an edited game, if it needs a tag to be recognised as the original's.
pub(crate) fn marked(edited: &Listing, original: &Listing) -> Option<String> {
    let mut game = sound(edited)?.clone();
    if sound(original).is_some_and(|original| includes(&game, original)) {
        return None;
    }
    let digests = format!("{} {}", game.tag(EDITED_FROM).unwrap_or_default(), digest(original));
    game.set_tag(EDITED_FROM, digests.trim()).ok()?;
    Some(game.to_string())
}

fn sound(listing: &Listing) -> Option<&PdnGame> {
    listing.game().filter(|_| listing.fault().is_none())
}

/// The 64-bit FNV-1a hash of a game's text, without its spaces. Exported files hold it, so it
/// must never change.
fn digest(game: &Listing) -> String {
    let text = game.to_string();
    let bytes = text.bytes().filter(|byte| !byte.is_ascii_whitespace());
    let hash = bytes.fold(0xcbf2_9ce4_8422_2325_u64, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
    });
    format!("{hash:016x}")
}

/// Whether two games have the same players and main line, and the first has every tag, variation
/// and note of the second.
pub(crate) fn includes(whole: &PdnGame, part: &PdnGame) -> bool {
    let is_same_game = Outline::of(whole) == Outline::of(part)
        && [whole.result(), GameResult::Unknown].contains(&part.result());
    let mut tags = part.tags().iter().filter(|tag| !tag.means(EDITED_FROM) && !tag.means("Result"));
    is_same_game
        && tags.all(|tag| whole.tags().contains(tag))
        && part.remarks().iter().all(|remark| whole.remarks().contains(remark))
        && includes_tree(whole, part)
}

fn includes_tree(whole: &PdnGame, part: &PdnGame) -> bool {
    let mut pairs = vec![(whole.root(), part.root())];
    while let Some((whole, part)) = pairs.pop() {
        if !includes_notes(whole, part) {
            return false;
        }
        let mut unmatched = Vec::from_iter(whole.children());
        for child in part.children() {
            let is_same = |other: &TreeNode<'_>| {
                (other.played(), other.position()) == (child.played(), child.position())
            };
            let Some(index) = unmatched.iter().position(is_same) else { return false };
            pairs.push((unmatched.remove(index), child));
        }
    }
    true
}

fn includes_notes(whole: TreeNode<'_>, part: TreeNode<'_>) -> bool {
    let comments = |node: TreeNode<'_>| {
        let texts = node.comments_before().chain(node.comments()).map(Comment::as_str);
        Vec::from_iter(texts.flat_map(str::split_whitespace).map(str::to_owned))
    };
    // The words come in the same order, perhaps with others between them.
    let mut words = comments(whole).into_iter();
    part.marks().is_none_or(|marks| whole.marks() == Some(marks))
        && part.glyphs().all(|glyph| whole.glyphs().any(|other| other == glyph))
        && comments(part).iter().all(|word| words.any(|other| other == *word))
}
