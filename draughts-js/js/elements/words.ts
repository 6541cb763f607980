import enBoard from '../../../draughts-words/en/board.ftl?raw';
import enElements from '../../../draughts-words/en/elements.ftl?raw';
import enFaults from '../../../draughts-words/en/faults.ftl?raw';
import itBoard from '../../../draughts-words/it/board.ftl?raw';
import itElements from '../../../draughts-words/it/elements.ftl?raw';
import itFaults from '../../../draughts-words/it/faults.ftl?raw';
import { type Language, Words, languageOf } from '../words.ts';

const SOURCES = { en: [enBoard, enFaults, enElements], it: [itBoard, itFaults, itElements] };
const made: Partial<Record<Language, Words>> = {};

/** In the language of an element or its page, or else in the visitor's. */
export function wordsFor(element: Element): Words {
  const declared = element.closest('[lang]')?.getAttribute('lang') ?? document.documentElement.lang;
  const language = languageOf([declared, ...navigator.languages]);
  if (made[language]) return made[language];
  const words = (made[language] = new Words(language));
  for (const source of SOURCES[language]) words.add(source);
  return words;
}
