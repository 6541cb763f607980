// The game's sounds. They are made here, so there is no file to fetch.

/** Each note's pitch in hertz. They follow each other. */
const TUNES = {
  step: [210],
  capture: [330, 170],
  notice: [660, 880],
  won: [523, 659, 784, 1047],
  drawn: [440, 440],
  lost: [392, 311, 262],
};
const KNOCKS = ['step', 'capture'];
const VOLUME = 0.25;

export type Sound = keyof typeof TUNES;

let context: AudioContext | undefined;

export function play(sound: Sound): void {
  context ??= new AudioContext();
  void context.resume();
  const seconds = KNOCKS.includes(sound) ? 0.07 : 0.16;
  for (const [at, frequency] of TUNES[sound].entries()) {
    const start = context.currentTime + at * seconds;
    const oscillator = new OscillatorNode(context, { type: 'triangle', frequency });
    const volume = new GainNode(context, { gain: 0 });
    volume.gain.setValueAtTime(VOLUME, start).exponentialRampToValueAtTime(0.001, start + 2 * seconds);
    oscillator.connect(volume).connect(context.destination);
    oscillator.start(start);
    oscillator.stop(start + 2 * seconds);
  }
}
