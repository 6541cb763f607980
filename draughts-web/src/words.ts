import type { Message } from 'draughts-js/generated/app.js';
import { Words, languageOf } from 'draughts-js/words.ts';

/** The catalogue's files, by path. Each is fetched by itself, and only in the player's language. */
const FILES = import.meta.glob<string>(['../../draughts-words/*/*.ftl', '!**/{elements,print,terminal}.ftl'], {
  query: '?raw',
  import: 'default',
});
const FIRST = /\/(board|game)\.ftl$/;

export const words = new Words(languageOf(navigator.languages));
export const t = words.say;

async function load(isWanted: (path: string) => boolean): Promise<string[]> {
  const paths = Object.keys(FILES).filter((path) => path.includes(`/${words.language}/`) && isWanted(path));
  const sources = await Promise.all(paths.map((path) => FILES[path]()));
  return sources.flatMap((source) => words.add(source));
}

/** The names of the screens that have a message `menu-NAME`, in the catalogue's order. */
export const menu: string[] = [];

export async function loadFirstWords(): Promise<void> {
  const ids = await load((path) => FIRST.test(path));
  menu.push(...ids.filter((id) => id.startsWith('menu-')).map((id) => id.slice('menu-'.length)));
}

export const loadLaterWords = (): Promise<unknown> => load((path) => !FIRST.test(path));

/** An error of the Rust side that has a code, in words. */
export const explained = (error: unknown): string => words.explain({ ...(error as Message), english: String(error) });
