// What engine/src/lib.rs exports. The build generates the module itself; these
// declarations let the page be checked without a build.

export default function init(options: { module_or_path: WebAssembly.Module }): Promise<unknown>;

export interface Listener {
  solvingTables(): void;
  reviewed(done: number, total: number): void;
  deepened(analysis: string): void;
}

export class Coach {
  prepare(game: string, listener: Listener): void;
  analyse(game: string, ms: number, listener: Listener): boolean;
  refute(game: string): string;
  review(mainLine: string, listener: Listener): string;
}

export function think(turn: string): string;
