import type { EngineClient } from 'draughts-js/engine/client.ts';
import type { AnalysisView } from 'draughts-js/generated/engine.js';

/** In nodes, not time, so that a slow phone answers as well as a desktop. */
const NODES = 200_000;

/** The engine's best line in a game that is not over. Undefined if the engine cannot be had, or is stopped. */
export async function bestLine(engine: EngineClient, game: Uint8Array): Promise<AnalysisView['lines'][0] | undefined> {
  try {
    return (await engine.run(game, (jobs, report) => jobs.analyse(game, { nodes: NODES }, report))).lines[0];
  } catch (error) {
    console.warn('The engine cannot answer:', error);
    return undefined;
  }
}
