// WebAssembly would take a value of the wrong type for another, so these check what users pass.

export function text(name: string, value: unknown): string {
  if (typeof value !== 'string') throw new TypeError(`${name} must be a string`);
  return value;
}

export function number(name: string, value: unknown): number {
  if (typeof value !== 'number') throw new TypeError(`${name} must be a number`);
  return value;
}

export function bytes(name: string, value: unknown): Uint8Array {
  if (value instanceof ArrayBuffer) return new Uint8Array(value);
  if (!ArrayBuffer.isView(value)) throw new TypeError(`${name} must be a Uint8Array or an ArrayBuffer`);
  return new Uint8Array(value.buffer, value.byteOffset, value.byteLength);
}

/** The seed that is given, or a random one. */
export function seed(value: number | bigint | undefined): bigint {
  if (value === undefined) return BigInt(Math.floor(Math.random() * Number.MAX_SAFE_INTEGER));
  const isWhole = typeof value === 'bigint' || Number.isSafeInteger(value);
  if (!isWhole || BigInt.asUintN(64, BigInt(value)) !== BigInt(value)) {
    throw new RangeError('a seed is a whole number from 0 to 2^64 - 1');
  }
  return BigInt(value);
}
