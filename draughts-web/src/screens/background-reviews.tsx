// Reviews stored games one after another, on an engine of its own, whichever screen is open.

import { signal } from '@preact/signals';
import { Study } from 'draughts-js/generated/coach.js';
import { isStopped } from 'draughts-js/remote-worker.ts';
import { Button } from 'draughts-js/views/buttons.tsx';
import type { JSX } from 'preact';
import { newEngine } from '../modules.ts';
import { showNotice } from '../shell/notices.tsx';
import { gameById, readReview, saveReview } from '../store/games.ts';
import { t } from '../words.ts';

const engine = newEngine();
const progress = signal<{ done: number; total: number } | undefined>(undefined);
/** The ids of the games that are waiting. */
const waiting = new Set<number>();

/** Undefined if the game is gone, or has no sound part. The caller frees it. */
export async function storedStudy(id: number): Promise<Study | undefined> {
  const record = await gameById(id);
  try {
    return record && new Study(record.text);
  } catch {
    return undefined;
  }
}

async function review(id: number): Promise<void> {
  const study = await storedStudy(id);
  if (!study) return;
  const [key, game, mainLine] = [study.reviewKey(), study.wholeGame(), study.mainLine()];
  study.free();
  if ((await readReview(key)) || !waiting.has(id)) return;
  await saveReview({ key, review: await engine.run(game, (jobs, report) => jobs.review(mainLine, report)) });
}

async function begin(ids: number[]): Promise<void> {
  for (const id of ids) waiting.add(id);
  if (progress.value) return;
  let done = 0;
  try {
    for (const id of waiting) {
      progress.value = { done, total: done++ + waiting.size };
      await review(id);
      waiting.delete(id);
    }
  } catch (error) {
    if (!isStopped(error)) showNotice(t('reviews-failed'));
  }
  stop();
  progress.value = undefined;
}

function stop(): void {
  waiting.clear();
  engine.close();
}

/** A button that has these games reviewed, and then how far that has come. */
export function BackgroundReviews({ ids }: { ids: number[] }): JSX.Element {
  const state = progress.value;
  return (
    <div class="reviews">
      {state && <p class="aside">{t('reviews-running', state)}</p>}
      <Button enabled={state !== undefined || ids.length > 0} onClick={() => (state ? stop() : begin(ids))}>
        {t(state ? 'stop' : 'reviews-begin')}
      </Button>
    </div>
  );
}
