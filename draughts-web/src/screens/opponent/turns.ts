import type { Color, Heading } from 'draughts-js/generated/coach.js';
import { moveNumber } from 'draughts-js/views/nodes.ts';
import { readReview } from '../../store/games.ts';
import { storedStudy } from '../background-reviews.tsx';

/** The move that lost a game. */
export interface Turn {
  id: number;
  source: string;
  heading: Heading;
  /** The opponent's side, and the loser's. */
  side: Color;
  loser: Color;
  move: string;
  better?: string;
  fen: string;
}

/** Finds the turning points in stored reviews. It reads each game once. */
export class Turns {
  readonly #keys = new Map<number, string | undefined>();
  /** Null for a reviewed game that has none. */
  readonly #found = new Map<number, Turn | null>();

  async of(games: [number, Color][]): Promise<{ turns: Turn[]; reviewed: number; unreviewed: number[] }> {
    const unreviewed = [];
    for (const [id, side] of games) if (!this.#found.has(id) && !(await this.#read(id, side))) unreviewed.push(id);
    const turns = games.flatMap(([id]) => this.#found.get(id) ?? []);
    return { turns, reviewed: games.length - unreviewed.length, unreviewed };
  }

  /** Says whether the game has a review. */
  async #read(id: number, side: Color): Promise<boolean> {
    if (!this.#keys.has(id)) {
      const study = await storedStudy(id);
      this.#keys.set(id, study?.reviewKey());
      study?.free();
    }
    const key = this.#keys.get(id);
    const stored = key === undefined ? undefined : await readReview(key);
    const study = stored && (await storedStudy(id));
    if (!study) return false;
    study.setReview(stored.review);
    const [{ review, nodes, heading }, source] = [study.tree(), study.text()];
    study.free();
    const defeat = review?.defeat;
    this.#found.set(id, null);
    if (defeat?.cause !== 'turningPoint') return true;
    const node = nodes[defeat.node];
    const move = `${moveNumber(node)} ${node.played?.text}`;
    const better = node.opinion?.better?.first.text;
    this.#found.set(id, { id, source, heading, side, loser: defeat.loser, move, better, fen: node.fen });
    return true;
  }
}
