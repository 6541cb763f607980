//! Both readers take any bytes, and a game that replays reads back equal once written.

#![no_main]

use draughts_app::Study;
use draughts_pdn::{Fault, PdnGame, Reader, html};

/// A fault can be mended, and a study of its game is edited into a sound one.
fn mend(fault: &Fault) {
    assert!(fault.text().get(fault.span()).is_some());
    let Ok(mut study) = Study::open(fault.text()) else { return };
    if let Some(&mv) = study.tree().current().position().legal_moves().first() {
        let _ = study.play(mv);
    }
    if study.edit(|tree| tree.set_tag("Mended", "yes")).is_ok() && study.fault().is_none() {
        assert_holds(Reader::new(study.to_string().as_bytes()), &study.tree().to_pdn());
    }
}

fn check<'a>(bytes: &'a [u8], reader: fn(&'a [u8]) -> Reader<&'a [u8]>) -> Vec<PdnGame> {
    let (mut games, mut text) = (Vec::new(), String::new());
    for record in reader(bytes) {
        text += record.as_ref().map_or_else(|fault| fault.text(), |record| record.text());
        match record.and_then(|record| record.replay()) {
            Ok(game) => games.push(game),
            Err(fault) => {
                assert!(fault.to_string().starts_with(&format!("{}:", fault.line())));
                assert!(!html::fault(&fault).contains("<u"));
                games.extend(fault.sound_part());
                mend(&fault);
            }
        }
    }
    if bytes.iter().all(|byte| matches!(byte, b'\n' | b' '..=b'~')) {
        assert!(bytes.starts_with(text.as_bytes()));
    }
    games
}

fn assert_holds(reader: Reader<&[u8]>, game: &PdnGame) {
    let read: Vec<_> = reader.map(|record| record.unwrap().replay().unwrap()).collect();
    assert_eq!(read, std::slice::from_ref(game));
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for game in check(bytes, Reader::new) {
        let text = game.to_string();
        assert!(!html::game(&game).contains("<u"));
        assert_holds(Reader::new(text.as_bytes()), &game);
        assert_holds(Reader::strict(text.as_bytes()), &game);
    }
    for game in check(bytes, Reader::strict) {
        assert_holds(Reader::strict(game.to_string().as_bytes()), &game);
    }
});
