// The requests to the server, whose routes are in docs/programmers/server.md.

import type { Color, OutcomeView } from 'draughts-js/generated/coach.js';
import { t, words } from '../words.ts';

/** A request that has had no answer for this long is given up. */
const TIMEOUT_MS = 10_000;
const RETRY_MS = 1000;

export interface GameState {
  id: string;
  version: number;
  white: string;
  black: string;
  open_seat: Color | null;
  date: string;
  opening: number | null;
  rules: { quiet_limit: number | null; repetition_limit: number | null };
  moves: string[];
  fen: string;
  turn: Color;
  result: string;
  outcome: OutcomeView | null;
  clock:
    (Record<Color, { ms: number; moves_to_go: number | null }> & { control: string; running: Color | null }) | null;
  draw_offer: Color | null;
  rematch_offer: Color | null;
  rematch: string | null;
  offered_rematch: string | null;
  evening: string | null;
}

export interface EveningState {
  id: string;
  name: string;
  players: string[];
  standings: Record<'place' | 'player' | 'points' | 'tie_break' | 'wins' | 'draws' | 'losses', number>[];
  games: { id: string; round: number; white: number; black: number; fen: string; begun: boolean; result: string }[];
}

/** The server's answer to a request that it has not carried out. */
export class Refused extends Error {
  readonly code: string;
  /** Whether asking again cannot help. */
  readonly isFinal: boolean;

  constructor(status: number, { code = '', error = `HTTP ${status}` }: { code?: string; error?: string }) {
    super(error);
    this.code = code;
    this.isFinal = (status < 500 && status !== 429 && status !== 408) || code === 'full' || code === 'damaged';
  }
}

export const isFinal = (error: unknown): error is Refused => error instanceof Refused && error.isFinal;

/** Why a request has failed, in the player's language where the cause is a usual one. */
export function causeOf(error: unknown): string {
  if (!(error instanceof Refused) || !error.code) return t('server-unreachable');
  const name = error.code.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
  return words.find(`server-${name}`) ?? t('server-refused', { cause: error.message });
}

export const apiAddress = (...parts: (string | number)[]): string => `api/${parts.map(encodeURIComponent).join('/')}`;

interface Options {
  method?: 'POST' | 'DELETE';
  token?: string;
  body?: object;
}

export async function requestText(address: string, { method, token, body }: Options = {}): Promise<string> {
  const response = await fetch(address, {
    method,
    headers: {
      ...(token && { Authorization: `Bearer ${token}` }),
      ...(body && { 'Content-Type': 'application/json' }),
    },
    body: body && JSON.stringify(body),
    signal: AbortSignal.timeout(TIMEOUT_MS),
  });
  if (response.ok) return response.text();
  throw new Refused(response.status, (await response.json().catch(() => ({}))) as object);
}

export const request = async <Answer>(address: string, options?: Options): Promise<Answer> =>
  JSON.parse(await requestText(address, options)) as Answer;

/** Repeats something that is safe to repeat, until it works, is refused for good, or is no longer wanted. */
export async function persistently<Answer>(
  attempt: () => Promise<Answer>,
  isWanted: () => boolean,
  onTrouble?: (error: unknown) => void,
): Promise<Answer> {
  for (;;) {
    try {
      return await attempt();
    } catch (error) {
      if (isFinal(error) || !isWanted()) throw error;
      onTrouble?.(error);
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  }
}
