//! Puts the page into the program, if `DRAUGHTS_SITE` is the absolute path of a built one.

fn main() {
    println!("cargo::rustc-check-cfg=cfg(has_site)");
    println!("cargo::rerun-if-env-changed=DRAUGHTS_SITE");
    if let Some(folder) = std::env::var_os("DRAUGHTS_SITE") {
        println!("cargo::rerun-if-changed={}", folder.display());
        println!("cargo::rustc-cfg=has_site");
    }
}
