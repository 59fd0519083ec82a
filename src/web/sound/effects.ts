import { type Note, strike } from './voice.js';

const knock = (pitch: number): Note[] => [
  { pitch, seconds: 0.11, volume: 0.25, wave: 'triangle' },
  { pitch: pitch + 19, seconds: 0.04, volume: 0.1 },
];

const phrase = (pitches: number[], step: number): Note[] =>
  pitches.map((pitch, index) => ({ pitch, delay: 0.15 + index * step, seconds: 0.7, volume: 0.13, wave: 'triangle' }));

export const EFFECTS = {
  move: knock(2),
  reply: knock(-3).map((note) => ({ ...note, delay: 0.2 })),
  refused: [0, 0.11].map((delay): Note => ({ pitch: -11, delay, seconds: 0.12, volume: 0.18, wave: 'triangle' })),
  notice: phrase([7, 12], 0.1),
  win: phrase([0, 4, 7, 12, 16], 0.09),
  loss: phrase([3, 0, -5], 0.2),
  draw: phrase([2, 7, 2], 0.16),
} satisfies Record<string, Note[]>;

export type Effect = keyof typeof EFFECTS;

export function playEffect(output: AudioNode, effect: Effect): void {
  for (const note of EFFECTS[effect]) strike(output, note);
}
