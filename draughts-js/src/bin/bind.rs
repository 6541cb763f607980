//! wasm-bindgen as a program. It must have the very version of the crate that the modules were
//! built with, which `Cargo.lock` gives it here and an installed one would not have.

use std::env;

use anyhow::{Result, bail};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let [module, name, folder] = &Vec::from_iter(env::args().skip(1))[..] else {
        bail!("usage: bind MODULE.wasm NAME FOLDER");
    };
    Bindgen::new()
        .input_path(module)
        .out_name(name)
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate(folder)
}
