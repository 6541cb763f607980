use draughts_app::{
    Autosave, BackupError, BackupFile, Filter, FinishedGame, Index, Library, StoredGame, Unsaved,
};
use draughts_pdn::Collection;

const GAME: &str = "1. 22-18 12-16 *";
const NOTED: &str = "1. 22-18 {the centre} 12-16 *";
const OTHER_NOTE: &str = "1. 22-18 12-16 {the side} *";

fn kept(id: u32, text: &str) -> StoredGame {
    StoredGame { id: Some(id), ..StoredGame::kept(text.to_owned()) }
}

fn edit(id: u32, text: &str, draft: bool) -> StoredGame {
    StoredGame { original: Some(GAME.to_owned()), draft, ..kept(id, text) }
}

fn open(stored: &StoredGame) -> Autosave {
    Autosave::open(GAME.to_owned(), Some(stored.clone()), false, None).0
}

#[test]
fn an_edit_of_a_kept_game_goes_into_its_record() {
    let stored = kept(1, GAME);
    assert_eq!(open(&stored).save(NOTED, Some(&stored)).put, Some(edit(1, NOTED, false)));
}

#[test]
fn where_two_windows_disagree_both_versions_stay() {
    let change = open(&kept(1, GAME)).save(NOTED, Some(&edit(1, OTHER_NOTE, false)));
    assert_eq!(change.put, Some(StoredGame { id: None, ..edit(1, NOTED, false) }));
    assert_eq!(change.remove, None);
}

#[test]
fn a_draft_that_another_window_has_kept_stays_kept() {
    let autosave = open(&edit(1, NOTED, true));
    let now = edit(1, NOTED, false);
    assert_eq!(autosave.save(OTHER_NOTE, Some(&now)).put, Some(edit(1, OTHER_NOTE, false)));
    assert_eq!(autosave.save(GAME, Some(&now)).remove, None);
}

#[test]
fn an_undone_draft_stays_if_another_window_has_taken_it_further() {
    let change = open(&edit(1, NOTED, true)).save(GAME, Some(&edit(1, OTHER_NOTE, true)));
    assert_eq!((change.put, change.remove), (None, None));
}

#[test]
fn a_kept_draft_takes_the_place_of_its_unedited_double() {
    let draft = edit(2, NOTED, true);
    let change = open(&draft).keep(NOTED, Some(&draft), Some(&kept(1, GAME)));
    assert_eq!((change.put, change.remove), (Some(edit(1, NOTED, false)), Some(2)));
}

#[test]
fn edits_that_were_on_their_way_do_not_overwrite_later_ones() {
    let text_with = |stored, refused| {
        let unsaved = Unsaved { text: NOTED.to_owned(), over: GAME.to_owned(), refused };
        Autosave::open(GAME.to_owned(), Some(stored), false, Some(unsaved)).1
    };
    assert_eq!(text_with(kept(1, GAME), false), NOTED);
    assert_eq!(text_with(edit(1, OTHER_NOTE, false), false), OTHER_NOTE);
    assert_eq!(text_with(edit(1, OTHER_NOTE, false), true), NOTED);
}

#[test]
fn a_backup_adds_only_what_is_new() {
    let merged = |stored: StoredGame, backup: StoredGame| StoredGame::merge(&[stored], &[backup]);
    assert_eq!(merged(kept(1, GAME), kept(9, GAME)), []);
    assert_eq!(merged(edit(1, NOTED, false), kept(9, GAME)), []);
    assert_eq!(merged(kept(1, GAME), edit(9, NOTED, false)), [edit(1, NOTED, false)]);
    let both = merged(edit(1, NOTED, false), edit(9, OTHER_NOTE, false));
    assert_eq!(both, [StoredGame { id: None, ..edit(9, OTHER_NOTE, false) }]);
}

#[test]
fn two_games_that_were_played_alike_are_two() {
    let played = |id: &str| StoredGame { played: Some(id.to_owned()), ..kept(1, GAME) };
    assert_eq!(StoredGame::merge(&[played("a")], &[played("b")]).len(), 1);
}

#[test]
fn a_finished_game_keeps_the_notes_made_in_its_review() {
    let finished = FinishedGame { id: "7".into(), text: "dated".into(), undated: GAME.into() };
    let record = finished.record(vec![edit(3, NOTED, true)]);
    assert_eq!(record, StoredGame { played: Some("7".into()), ..edit(3, NOTED, false) });
}

#[test]
fn a_file_is_kept_with_the_edits_of_its_drafts() {
    let file = Collection::read(GAME.as_bytes()).unwrap();
    let original = file.get(1).unwrap().to_string();
    let draft = StoredGame { original: Some(original), ..edit(4, NOTED, true) };
    let kept_draft = StoredGame { draft: false, ..draft.clone() };
    assert_eq!(Library::of(vec![draft]).to_keep(&file), [kept_draft]);
    assert_eq!(Library::default().to_keep(&file)[0].id, None);
}

fn index_of(records: &[StoredGame]) -> Index {
    let mut index = Index::default();
    records.iter().for_each(|record| index.put(record));
    Index::from_bytes(&index.to_bytes()).unwrap()
}

#[test]
fn the_index_names_every_record_that_a_game_may_be_kept_as() {
    let shortened = edit(1, "1. 22-18 *", false);
    let exported = Library::of(vec![shortened.clone()]).export();
    let faulty = "1. 21-17 9-14 *";
    for (record, sought) in [
        (kept(1, NOTED), GAME),
        (shortened, GAME),
        (kept(1, &exported), GAME),
        (kept(1, faulty), faulty),
    ] {
        let records = vec![record, kept(2, "1. 24-20 *")];
        assert_eq!(index_of(&records).related_to(sought), [1]);
        assert_eq!(Library::of(records).find_kept(sought), Some(1));
    }
}

#[test]
fn the_words_that_a_list_adds_are_found_too() {
    let against_bot = kept(1, "[White \"Player\"] [Black \"Bot (hard)\"] 1. 22-18 *");
    let index = index_of(&[against_bot, edit(2, NOTED, true), kept(3, "[FEN \"B:W22:B1\"] *")]);
    let labels = [("Bot (hard)", "Difficile"), ("draft", "Bozza"), ("black", "Muove il Nero")];
    for (words, id) in [("diffic", 1), ("bozza", 2), ("muove il nero", 3)] {
        let labels = labels.iter().map(|&(key, label)| (key.into(), label.into())).collect();
        let filter = Filter { words: words.into(), labels, ..Filter::default() };
        assert_eq!(Vec::from_iter(filter.search(&index).map(|(id, _)| id)), [id]);
    }
}

#[test]
fn a_damaged_index_is_refused_or_harmless() {
    let bytes = index_of(&[kept(1, GAME)]).to_bytes();
    assert!(Index::from_bytes(&bytes[..bytes.len() - 1]).is_none());
    for at in 0..bytes.len() {
        let mut damaged = bytes.clone();
        damaged[at] ^= 0x55;
        let Some(index) = Index::from_bytes(&damaged) else { continue };
        let filter = Filter { words: "12-16".into(), ..Filter::default() };
        assert!(filter.search(&index).count() <= 1);
    }
}

#[test]
fn a_backup_is_refused_whole() {
    let sample = include_str!("../backups/v1.json");
    let backup = BackupFile::read(sample).unwrap();
    let written = backup.clone().write();
    assert!(BackupFile::is_claimed_by(&written[..40]));
    assert_eq!(BackupFile::read(&written), Ok(backup));
    assert_eq!(BackupFile::read(&sample[..sample.len() - 40]), Err(BackupError::Damaged));
    assert_eq!(BackupFile::read(r#"{"version": 99}"#), Err(BackupError::Newer));
}
