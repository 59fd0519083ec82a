import type { Part, Scene, Seen, Viewing } from '../../game-kit/index.js';
import { HANDS, type Match } from './rounds.js';

const EMOJI: Readonly<Record<string, string>> = { rock: '✊', paper: '✋', scissors: '✌️', none: '❔' };

const finger = (x: number, top: number, tilt = 0): string =>
  `<rect x="${x}" y="${top}" width="13" height="${64 - top}" rx="6.5" transform="rotate(${tilt} ${x + 6} 60)"/>`;
const hand = (fingers: string, thumb: string): string =>
  `<g fill="#f7c52d" stroke="#8a5a2b" stroke-width="2.5"><rect x="26" y="46" width="52" height="46" rx="18"/>${fingers}${thumb}</g>`;
const FOLDED_THUMB = '<rect x="19" y="58" width="36" height="14" rx="7"/>';

const pieces = {
  rock: hand(finger(26, 32) + finger(39, 29) + finger(52, 31) + finger(65, 36), FOLDED_THUMB),
  paper: hand(
    '<path d="M26 60V16a6.5 6.5 0 0 1 13 0V50V10a6.5 6.5 0 0 1 13 0V50V14a6.5 6.5 0 0 1 13 0V50V24a6.5 6.5 0 0 1 13 0V62"/>',
    '<path d="M30 84L7 54a6.5 6.5 0 0 1 10-8L31 62"/>',
  ),
  scissors: hand(finger(27, 6, -15) + finger(40, 4, 9) + finger(52, 38) + finger(65, 42), FOLDED_THUMB),
  none: '<circle cx="50" cy="50" r="38" fill="#ddd5c3"/><path d="M38 40a12 12 0 1 1 18 10q-6 4-6 10M50 72v1" fill="none" stroke="#6b6659" stroke-width="7" stroke-linecap="round"/>',
};

/** Each seat's points, and its hand of the last round. */
export function scene({ options, state }: Seen<{ wins: number }, Match>, { finished }: Viewing): Scene {
  const parts = state.points.flatMap((value, seat): Part[] => {
    const piece = state.rounds.at(-1)?.[seat] ?? 'none';
    return [
      { kind: 'gauge', id: `points-${seat}`, seat, value, max: Math.max(options.wins, value) },
      { kind: 'figure', id: `hand-${seat}`, seat, piece, emoji: EMOJI[piece]! },
    ];
  });
  return finished
    ? { parts, pieces }
    : { parts, pieces, status: { key: 'round', values: { round: state.rounds.length + 1 } } };
}

export const cover: Scene = {
  pieces,
  parts: [{ kind: 'tiles', id: 'cover', rows: [HANDS.map((piece) => ({ piece }))] }],
};
