import { keyPart, type Keys } from '../../../core/store/keys.js';

/** One leaderboard. `rules` is a ranking key, and `span` is `all` or a unit with its first day. */
export interface BoardName {
  type: string;
  rules: string;
  metric: string;
  against: string;
  span: string;
  room: string | null;
}

export function boardName({ type, rules, metric, against, span, room }: BoardName): string {
  return [type, rules, metric, against, span, room ?? ''].map(keyPart).join(':');
}

export function parseBoardName(name: string): BoardName {
  const [type = '', rules = '', metric = '', against = '', span = '', room] = name.split(':').map(decodeURIComponent);
  return { type, rules, metric, against, span, room: room || null };
}

export const boardKey = (keys: Keys, name: string): string => `${keys.root}board:${name}`;
export const stampsKey = (keys: Keys, name: string): string => `${keys.root}stamps:${name}`;
/** The boards that a player is on. */
export const boardsOfKey = (keys: Keys, playerId: string): string => keys.named('boards-of', playerId);

/** The extra keys of a rating board. */
export const settledKeys = (keys: Keys, name: string): [settled: string, lapses: string] => [
  keys.named('settled', name),
  keys.named('lapses', name),
];
