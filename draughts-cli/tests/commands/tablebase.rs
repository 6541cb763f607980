//! `tablebase`.

use std::fs;

use crate::runner::{User, run};

#[test]
fn probe_needs_no_files_for_few_pieces() {
    assert_eq!(
        run(&["tablebase", "probe", "-"], "W:W22:B18\nB:W5:B\n").out,
        "win 1 22x13\nloss 0\n"
    );
    let under_rule =
        |passed| run(&["tablebase", "probe", "W:W22:B18", "--quiet-plies", passed], "").out;
    assert_eq!([under_rule("59"), under_rule("60")], ["win 22x13\n", "draw\n"]);
}

#[test]
fn too_many_pieces_are_bad_input() {
    let run = run(&["tablebase", "probe", "W:W21-23:B1,2"], "");
    assert!(
        run.code == 1 && run.err.contains("has 5 pieces") && run.err.contains("--dir"),
        "{}",
        run.err
    );
}

#[test]
fn a_folder_is_built_summed_up_and_verified() {
    let user = User::new();
    assert_eq!(user.run(&["tablebase", "build", "--pieces", "2", "--dir", "t"], "").code, 0);
    assert!(
        user.run(&["tablebase", "stats", "--dir", "t"], "")
            .out
            .contains("\n0\t1\t0\t1\t230\t654\t108\t11\t")
    );
    assert_eq!(user.run(&["tablebase", "verify", "--dir", "t"], "").code, 0);

    fs::remove_file(user.0.path().join("t/1010.plies")).unwrap();
    let run = user.run(&["tablebase", "verify", "--dir", "t"], "");
    assert!(run.code == 1 && run.err.contains("1010.plies"), "{}", run.err);
}
