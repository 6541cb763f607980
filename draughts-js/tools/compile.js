// Compiles WebAssembly modules into js/generated, with their bindings and types, and writes the
// types of the catalogue's messages there.
//
// usage: node compile.js [MODULE...]    without one, all of them

import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { messageTypes } from './message-types.js';

const ROOT = resolve(import.meta.dirname, '../..');
const GENERATED = join(ROOT, 'draughts-js/js/generated');
const TARGET = 'wasm32-unknown-unknown';
/** A folder of its own, so that a second toolchain does not undo the usual builds. */
const BUILDS = resolve(ROOT, process.env.CARGO_TARGET_DIR ?? 'target', 'wasm');

/** @type {Record<string, string>} Each module's Cargo profile. */
const PROFILES = {
  app: 'wasm-small',
  coach: 'wasm-small',
  diagram: 'wasm-small',
  pdn: 'wasm-balanced',
  rules: 'wasm-balanced',
  bots: 'wasm-balanced',
  engine: 'wasm-fast',
};

const NO_TARGET = `there is no Rust toolchain with the ${TARGET} target on PATH.
With rustup:
    rustup target add ${TARGET}
Or take a toolchain from conda-forge:
    micromamba create -y -p ~/rust-wasm -c conda-forge rust=1.96 rust-std-${TARGET}=1.96
    export PATH=~/rust-wasm/bin:$PATH`;

/** @type {(cause: string) => never} */
function fail(cause) {
  console.error(`error: ${cause}`);
  process.exit(1);
}

/** @type {(command: string, ...flags: string[]) => void} */
function cargo(command, ...flags) {
  const common = ['--locked', '--quiet', '--package=draughts-js', '--no-default-features', `--target-dir=${BUILDS}`];
  const { status } = spawnSync('cargo', [command, ...common, ...flags], { cwd: ROOT, stdio: ['ignore', 2, 2] });
  if (status !== 0) fail(`cargo ${command} has failed`);
}

/** @param {string} module */
function compile(module) {
  const profile = PROFILES[module] ?? fail(`the modules are ${Object.keys(PROFILES).join(', ')}`);
  // Vector instructions nearly treble the engine's speed. The other modules run without them.
  const vectors = module === 'engine' ? [`--config=target.${TARGET}.rustflags=["-Ctarget-feature=+simd128"]`] : [];
  console.error(`Compiling the ${module} module`);
  cargo('build', '--lib', `--features=${module}`, `--profile=${profile}`, `--target=${TARGET}`, ...vectors);
  cargo('run', '--features=bind', '--', join(BUILDS, TARGET, profile, 'draughts_js.wasm'), module, GENERATED);
}

const library = spawnSync('rustc', ['--print=target-libdir', `--target=${TARGET}`], { encoding: 'utf8' });
if (!existsSync(library.stdout?.trim() ?? '')) fail(NO_TARGET);
mkdirSync(GENERATED, { recursive: true });
writeFileSync(join(GENERATED, 'messages.d.ts'), messageTypes(join(ROOT, 'draughts-words/en')));
const asked = process.argv.slice(2);
for (const module of asked.length > 0 ? asked : Object.keys(PROFILES)) compile(module);
