// Buttons stay in chat histories for ever, so data that has once been written must always be read.

/** What a game's button can do. Any other name is one of the game's own actions. */
export const CONTROLS = [
  'move',
  'join',
  'begin',
  'accept',
  'decline',
  'hint',
  'letters',
  'undo',
  'draw',
  'resign',
  'abort',
  'rematch',
  'board',
  'view',
  'menu',
  'ask',
  'pick',
] as const;
export type Control = (typeof CONTROLS)[number];

export interface GamePress {
  kind: 'game';
  /** Of a game, or of a tournament or a seek, which have no versions. */
  id: string;
  version: number;
  name: string;
  argument: string;
}

export type Press =
  | GamePress
  | { kind: 'new'; type: string }
  /** Stands for a command and its arguments, as they would be typed. */
  | { kind: 'command'; text: string };

const GAME_BUTTON = /^([\w-]{1,48}):(\d{1,9}):([a-z]+)(?::(.{1,48}))?$/su;

export const isControl = (name: string): name is Control => CONTROLS.includes(name as Control);

export function gameButtonData(game: { id: string; version: number }, name: string, argument?: string): string {
  return `${game.id}:${game.version}:${name}${argument ? `:${argument}` : ''}`;
}

export const newGameData = (type: string): string => `new:${type}`;
export const commandData = (text: string): string => `do:${text}`;

export function readPress(data: string): Press | null {
  const [, kind, rest = ''] = /^(new|do):(.{1,64})$/su.exec(data) ?? [];
  if (kind) return kind === 'new' ? { kind, type: rest } : { kind: 'command', text: rest };
  const [, id, version, name = '', argument = ''] = GAME_BUTTON.exec(data) ?? [];
  return id ? { kind: 'game', id, version: Number(version), name, argument } : null;
}
