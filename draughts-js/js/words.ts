// The catalogue in draughts-words, which Rust speaks from too.

import { FluentBundle, FluentNumber, FluentResource } from '@fluent/bundle';
import type { Messages } from './generated/messages.js';
import type { FaultView, FenFault, Message, MoveView, OutcomeView } from './generated/rules.js';

export type Language = 'en' | 'it';
export type MessageId = keyof Messages;

type Variables<Id extends MessageId> = [Messages[Id]] extends [never] ? [] : [Record<Messages[Id], string | number>];

/** The first of these tags that is spoken here, or else English. */
export function languageOf(tags: readonly string[]): Language {
  return tags.map((tag) => tag.split('-')[0].toLowerCase()).find((code) => code === 'en' || code === 'it') ?? 'en';
}

/** The messages of one language, as far as its files have been added. */
export class Words {
  readonly language: Language;
  readonly #bundle: FluentBundle;

  constructor(language: Language) {
    this.language = language;
    this.#bundle = new FluentBundle(language, { useIsolating: false });
  }

  /** Takes the text of a file, and gives the ids of its messages. */
  add(source: string): string[] {
    const resource = new FluentResource(source);
    this.#bundle.addResource(resource, { allowOverrides: true });
    return resource.body.map(({ id }) => id);
  }

  readonly say = <Id extends MessageId>(id: Id, ...[variables]: Variables<Id>): string => {
    const text = this.find(id, variables);
    if (text === undefined) throw new Error(`the message ${id} has not been added`);
    return text;
  };

  /** The same for an id that is not known until the program runs. */
  find(id: string, variables: Record<string, string | number> = {}): string | undefined {
    const pattern = this.#bundle.getMessage(id)?.value;
    // Most numbers here are of lines, moves and games, which have no separator.
    const plain = (value: string | number) =>
      typeof value === 'number' ? new FluentNumber(value, { useGrouping: false }) : value;
    const values = Object.fromEntries(Object.entries(variables).map(([name, value]) => [name, plain(value)]));
    return pattern ? this.#bundle.formatPattern(pattern, values) : undefined;
  }

  /** A refusal or a notice from the Rust side, as `draughts-words` describes. */
  readonly explain = ({ code, values: [first = '', second = ''], english }: Message): string => {
    const key = (value: string) => value.replaceAll(' ', '-') || 'none';
    return this.find(`code-${code}`, { first, second, firstKey: key(first), secondKey: key(second) }) ?? english;
  };

  /** The variables of a message on a bad FEN. */
  fenFault({ causes, column }: FenFault): { causes: string; column: number } {
    return { causes: causes.map(this.explain).join('; '), column: column ?? 0 };
  }

  /** The cause of a game's fault, without its place. */
  fault({ cause, details, meant }: FaultView): string {
    const parts = [
      this.explain(cause),
      details.map(this.explain).join('; '),
      meant && this.say('fault-meant', { move: meant }),
    ];
    return parts.filter(Boolean).join(' ');
  }

  route(squares: number[]): string {
    return squares.join(` ${this.say('route-to')} `);
  }

  /** A move as a screen reader says it. */
  spoken({ color, route, captured, crowns }: MoveView): string {
    const taken = { captures: captured.length, captured: captured.join(', ') };
    return this.say('spoken-move', { color, route: this.route(route), ...taken, crowns: Number(crowns) });
  }

  /** Why a game has ended. */
  reason({ winner, reason }: OutcomeView, quietPlies: number): string {
    return this.say(`reason-${reason}`, { color: winner === 'white' ? 'black' : 'white', plies: quietPlies });
  }
}
