// The catalogue's messages as a type, so that a wrong id or a missing variable fails the type check.

import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { Message, Visitor, parse } from '@fluent/syntax';

/** Collects the variables of a message, and of those that it refers to. */
class Variables extends Visitor {
  /** @type {Set<string>} */
  names = new Set();

  /** @param {Map<string, Message>} messages */
  constructor(messages) {
    super();
    this.messages = messages;
  }

  /**
   * @override
   * @param {import('@fluent/syntax').VariableReference} reference
   */
  visitVariableReference({ id }) {
    this.names.add(id.name);
  }

  /**
   * @override
   * @param {import('@fluent/syntax').MessageReference} reference
   */
  visitMessageReference({ id }) {
    const message = this.messages.get(id.name);
    if (!message) throw new Error(`the catalogue has no message ${id.name}`);
    this.visit(message);
  }
}

/** @param {string} folder one language's */
export function messageTypes(folder) {
  const source = readdirSync(folder).map((file) => readFileSync(join(folder, file), 'utf8'));
  const entries = parse(source.join('\n'), {}).body.filter((entry) => entry instanceof Message);
  const messages = new Map(entries.map((message) => [message.id.name, message]));
  const lines = [...messages].map(([id, message]) => {
    const variables = new Variables(messages);
    variables.visit(message);
    return `  '${id}': ${[...variables.names].map((name) => `'${name}'`).join(' | ') || 'never'};\n`;
  });
  return `/** The names of each message's variables. */\nexport interface Messages {\n${lines.join('')}}\n`;
}
