//! The positions of the course. None needs a rule that a later lesson teaches.

use super::{Goal, Lesson, Task};

const fn rule(id: &'static str, tasks: &'static [Task]) -> Lesson {
    Lesson { id, is_rule: true, tasks }
}

const fn idea(id: &'static str, tasks: &'static [Task]) -> Lesson {
    Lesson { id, is_rule: false, tasks }
}

const fn play(fen: &'static str, lines: &'static [&'static str]) -> Task {
    Task { fen, goal: Goal::Play(lines) }
}

const fn win(fen: &'static str) -> Task {
    Task { fen, goal: Goal::Win }
}

#[rustfmt::skip]
pub(super) const ALL: &[Lesson] = &[
    rule("moving", &[
        play("W:W22:B4", &["22-18", "22-19"]),
        play("W:W24:B1", &["24-20 1-5 20-15"]),
        play("W:W22,26,27:B4", &["26-21"]),
    ]),
    rule("capturing", &[
        play("W:W22:B4,18", &["22x13"]),
        play("W:W23:B14,19,20", &["23x16"]),
        play("W:W18:B14,22", &["18x11"]),
    ]),
    rule("compulsory", &[
        play("W:W22,32:B4,18", &["22x13"]),
        play("W:W21,24,26,30:B3,9,20", &["24x15"]),
        play("W:W21,23,29:B5,10,19", &["23x14 10x19"]),
    ]),
    rule("multiple", &[
        play("W:W29:B4,19,26", &["29x22x15"]),
        play("W:W24:B1,11,20", &["24x15x6"]),
        play("W:W31:B4,10,18,27", &["31x22x13x6"]),
    ]),
    rule("winning", &[
        play("W:W19:B15", &["19x12"]),
        play("W:W26:B14,22", &["26x19x10"]),
        play("W:W31,32:B24", &["32-28"]),
    ]),
    rule("crowning", &[
        play("W:W6:B20", &["6-2", "6-3"]),
        play("W:W11:B6,20", &["11x2"]),
        play("W:W10:B6,7", &["10x3"]),
    ]),
    rule("king", &[
        play("W:WK14:B4", &["14-18", "14-19"]),
        play("W:WK11:B1,15", &["11x20"]),
        play("W:WK21:B4,18,19", &["21x14x23"]),
    ]),
    rule("man-and-king", &[
        play("W:W22:BK18", &["22-19"]),
        play("W:W22:BK18,19", &["22x15"]),
        play("W:WK22:B4,K18", &["22x13"]),
    ]),
    rule("most-pieces", &[
        play("W:W22,24:B10,18,20", &["22x13x6"]),
        play("W:W23:B12,19,20", &["23x16x7"]),
        play("W:W24,K29:B11,20,26", &["24x15x6"]),
    ]),
    rule("by-king", &[
        play("W:WK21,24:B18,20", &["21x14"]),
        play("W:W22,K32:B18,28", &["32x23"]),
        play("W:W21,K32:B10,18,20,28", &["32x23x16"]),
    ]),
    rule("most-kings", &[
        play("W:WK22:B18,K19", &["22x15"]),
        play("W:WK9,K24:B13,K20", &["24x15"]),
        play("W:WK23:B10,K12,K19,K20", &["23x16x7"]),
    ]),
    rule("earliest-king", &[
        play("W:WK23:BK10,12,19,K20", &["23x16x7"]),
        play("W:WK10:BK13,14,21,K23", &["10x17x26"]),
        play("W:WK29,K32:B18,K20,K26,28", &["29x22x13"]),
    ]),
    rule("draw", &[
        play("W:WK14,22:BK32:H59", &["22-18", "22-19"]),
        Task { fen: "W:WK28:BK14,K15:H54", goal: Goal::Draw },
        Task { fen: "W:WK25:BK14,K19:H52", goal: Goal::Draw },
    ]),
    idea("sacrifice", &[
        play("W:W28,31:B18,20", &["28-23 20x27 31x22x13"]),
        play("W:W27,30:B18,20", &["27-22 18x27 30x23x16"]),
        play("W:W26,29:B11,17,19", &["26-21 17x26 29x22x15x6"]),
    ]),
    idea("back-rank", &[
        play("W:W11,31:B13,23", &["11-6", "11-7"]),
        play("W:W16,30:B18,22", &["16-12"]),
        play("W:W13,30:B1,22", &["13-9", "13-10"]),
    ]),
    idea("formation", &[
        play("W:W21,29:B14,17", &["29-26"]),
        play("W:W21,30:B14,17", &["30-26"]),
        play("W:W21,30:B13,17", &["30-26"]),
    ]),
    idea("centre", &[
        play("W:W21,25:B5,9", &["21-18"]),
        play("W:W20,30:B3,14", &["20-15"]),
        play("W:WK12:B8,16", &["12-15"]),
    ]),
    idea("opposition", &[win("W:W15:B3"), win("W:W27:B6"), win("W:WK18:BK6")]),
    idea("two-kings", &[win("W:WK12,K31:BK32"), win("W:WK7,K22:BK9"), win("W:WK11,K15:BK4")]),
    idea("three-kings", &[
        win("W:WK11,K14,K23:BK3,K32"),
        win("W:WK11,K18,K23:BK3,K9"),
        win("W:WK11,K19,K24:BK3,K16"),
    ]),
];
