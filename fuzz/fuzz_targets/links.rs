#![no_main]

use draughts_app::{ExerciseSet, Filter, Index, link};
use libfuzzer_sys::fuzz_target;

fuzz_target!(|bytes: &[u8]| {
    if let Some(index) = Index::from_bytes(bytes) {
        Filter { words: "22-18 round 1".into(), ..Filter::default() }.search(&index).count();
    }
    let Ok(text) = str::from_utf8(bytes) else { return };
    let _ = link::unpack(text);
    if let Some(game) = link::read(text) {
        assert_eq!(link::read(&link::write(&game)), Some(game));
    }
    let packed = link::pack(text);
    assert_eq!(link::unpack(&packed).as_deref(), Ok(text));
    if let Ok(set) = ExerciseSet::from_link(&packed) {
        let again = ExerciseSet::from_link(&set.to_link()).unwrap();
        assert_eq!(again.exercises().len(), set.exercises().len());
    }
});
