// The way to a move of a game's tree, as a link has it: the plies to it, and then `-PLY.N` wherever it takes the Nth variation.

/** Far more than any game has. */
const MOST_PLIES = 100_000;

export const writePath = (path: number[]): string =>
  [path.length, ...path.flatMap((place, ply) => (place > 0 ? [`${ply}.${place}`] : []))].join('-');

export function readPath(text: string): number[] {
  const [plies, ...turns] = text.split('-');
  const places = new Map(turns.map((turn) => turn.split('.').map(Number) as [number, number]));
  return Array.from({ length: Math.min(Number(plies), MOST_PLIES) }, (_, ply) => places.get(ply) ?? 0);
}
