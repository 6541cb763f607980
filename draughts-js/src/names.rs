//! TypeScript's names for the types of the crates that know nothing of it.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const _: &str = NAMES;

#[cfg_attr(not(target_family = "wasm"), allow(dead_code))]
const NAMES: &str = r#"
export type Color = "white" | "black";
export type Role = "man" | "king";
export type Reason = "no_pieces" | "no_move" | "resignation" | "no_progress" | "repetition" | "agreement" | "time" | "forfeit" | "adjudication";
export type Theme = "rescue" | "ending" | "capture-priority" | "breakthrough" | "sacrifice" | "trap" | "capture" | "defence";
export type Outlook = "losing" | "worse" | "level" | "better" | "winning";
export type Level = "easy" | "medium" | "hard";
export type Opponent = "easy" | "medium" | "hard" | "master-1" | "master-2" | "master-3";
export type Results = { games: number; wins: number; draws: number; losses: number };
export type Mark = "?!" | "?" | "??";
/** A capital is a king. */
export type PieceLetter = "B" | "W" | "b" | "w";
/** From 1 to 32. */
export type Square = number;
export type SquareSet = Square[];
/** As a FEN. */
export type Position = string;
/** As a FEN. */
export type Setup = string;
"#;

#[cfg(all(test, feature = "default"))]
mod tests {
    use draughts_bot::{Level, Opponent};
    use draughts_core::{Color, Piece, Reason, Role};
    use draughts_puzzle::Theme;
    use draughts_review::{Outlook, Severity};
    use serde::{Serialize, de::DeserializeOwned};
    use serde_reflection::{ContainerFormat, Tracer, TracerConfig};

    use super::NAMES;
    use crate::boundary::opaque;

    fn union<T: Serialize>(name: &str, values: impl IntoIterator<Item = T>) -> String {
        let values = Vec::from_iter(values.into_iter().map(|value| opaque(&value)));
        format!("export type {name} = {};", values.join(" | "))
    }

    /// An enum, by the names that serde gives its variants.
    fn variants<T: DeserializeOwned>(name: &str) -> String {
        let mut tracer = Tracer::new(TracerConfig::default());
        tracer.trace_simple_type::<T>().unwrap();
        let ContainerFormat::Enum(variants) = &tracer.registry().unwrap()[name] else {
            panic!("{name} is no enum")
        };
        union(name, variants.values().map(|variant| &variant.name))
    }

    #[test]
    fn each_union_has_the_values_of_its_enum() {
        for declaration in [
            variants::<Color>("Color"),
            variants::<Role>("Role"),
            variants::<Reason>("Reason"),
            variants::<Theme>("Theme"),
            variants::<Outlook>("Outlook"),
            union("Level", Level::ALL),
            union("Opponent", Opponent::ALL),
            union("Mark", Severity::ALL.iter().map(|severity| severity.mark())),
            union(
                "PieceLetter",
                ('A'..='z').filter(|&letter| Piece::from_letter(letter).is_some()),
            ),
        ] {
            assert!(NAMES.contains(&declaration), "{declaration}");
        }
    }
}
