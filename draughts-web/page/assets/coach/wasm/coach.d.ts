// What coach/src/lib.rs exports. The build generates the module itself; these
// declarations let the page be checked without a build.

export default function init(options: { module_or_path: WebAssembly.Module }): Promise<unknown>;

export class WebStudy {
  constructor(fen?: string);
  view(): string;
  game(): string;
  enter(squares: Uint8Array): string;
  cancel(): void;
  play(text: string): void;
  goTo(plies: number): void;
}

export class WebSetUp {
  view(): string;
  read(fen: string): void;
  reset(): void;
  clear(): void;
  put(square: number, letter: string): void;
  setWhiteToMove(white: boolean): void;
}

export class WebPuzzles {
  view(): string;
  game(): string;
  takeNotices(): string;
  enter(squares: Uint8Array): string;
  cancel(): void;
  save(): boolean;
  askHint(): void;
  refute(line: string): void;
  advance(): boolean;
  retry(): void;
  nextPuzzle(): void;
  setGrade(grade: number): void;
}
