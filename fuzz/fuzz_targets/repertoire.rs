#![no_main]

use draughts_core::{Color, DrawRules, Game};
use draughts_pdn::Repertoire;
use libfuzzer_sys::fuzz_target;

/// A byte from this up ends a line. The higher half of those also removes one.
const END: u8 = 224;

fuzz_target!(|bytes: &[u8]| {
    let mut repertoire = serde_json::from_slice(bytes).unwrap_or(Repertoire::new(Color::White));
    for choices in bytes.split_inclusive(|&byte| byte >= END) {
        let mut line = Game::new().under(DrawRules::NONE);
        for &choice in choices.iter().take_while(|&&byte| byte < END) {
            let moves = line.legal_moves();
            let Some(index) = usize::from(choice).checked_rem(moves.len()) else { break };
            line.play(moves[index]).unwrap();
        }
        repertoire.add_line(&line).unwrap();
        if let Some(&last @ 240..) = choices.last()
            && let Some(line) = repertoire.lines().get(usize::from(last % 4))
        {
            repertoire.remove_line(line);
        }
    }
    let stored = serde_json::to_string(&repertoire).unwrap();
    assert_eq!(serde_json::from_str::<Repertoire>(&stored).unwrap().len(), repertoire.len());
    let mut rebuilt = Repertoire::new(repertoire.color());
    for line in repertoire.lines() {
        rebuilt.add_line(&line).unwrap();
    }
    assert_eq!(rebuilt.len(), repertoire.len());
});
