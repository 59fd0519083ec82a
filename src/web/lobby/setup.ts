import type { Schema } from '../../contract/index.js';
import { connect } from '../api.js';
import { rememberSeating } from '../game/seating.js';
import { identifyAs } from '../identity.js';
import type { GameType, Seat } from '../types.js';

export const OPPONENTS = ['computer', 'here', 'link'] as const;
export const SIDES = ['first', 'second', 'random'] as const;
/** Seconds a move, with 0 for no clock. */
export const CLOCKS = [0, 15, 30, 60, 120, 300] as const;

/** What the new-game form holds. It is kept for the next game. */
export interface Setup {
  type: string;
  opponent: (typeof OPPONENTS)[number];
  level: Schema<'Level'>;
  side: (typeof SIDES)[number];
  allowUndo: boolean;
  clock: (typeof CLOCKS)[number];
  name: string;
  friendName: string;
  /** As typed, by game type and then by name. */
  options: Record<string, Record<string, string>>;
}

export const FIRST_SETUP: Setup = {
  type: 'gomoku',
  opponent: 'computer',
  level: 'medium',
  side: 'first',
  allowUndo: true,
  clock: 0,
  name: '',
  friendName: '',
  options: {},
};

/** An option that was not touched follows the page's language where it names one, and is else left to the game. */
export function optionValue(setup: Setup, spec: Schema<'OptionSpec'>, locale: string): string | undefined {
  return setup.options[setup.type]?.[spec.name] ?? spec.values?.find((value) => value === locale);
}

function playersOf({ opponent, level, name, friendName }: Setup): Schema<'SeatHolder'>[] {
  const guest = (typed: string): Schema<'SeatHolder'> => (typed.trim() ? { name: typed.trim() } : {});
  if (opponent === 'here') return [guest(name), guest(friendName)];
  return [name.trim() ? identifyAs(name.trim()) : {}, opponent === 'link' ? { open: true } : { computer: level }];
}

/** Resolves to the new game's id. */
export async function startGame(setup: Setup, gameType: GameType, locale: string): Promise<string> {
  const api = connect();
  const players = playersOf(setup);
  const options = gameType.options.flatMap((spec) => {
    const value = optionValue(setup, spec, locale)?.trim();
    return value ? [[spec.name, spec.type === 'integer' ? Number(value) : value]] : [];
  });
  const game = await api.createGame({
    type: gameType.type,
    players: setup.side === 'second' ? players.reverse() : players,
    randomFirst: setup.side === 'random',
    options: Object.fromEntries(options),
    allowUndo: gameType.board ? setup.allowUndo : undefined,
    clock: setup.clock ? { perMoveSeconds: setup.clock } : undefined,
  });

  if (setup.opponent === 'link') {
    const friend: Seat = game.players[0]!.open ? 0 : 1;
    const [invitation, own] = await Promise.all([
      api.seatToken(game.id, friend),
      api.seatToken(game.id, friend === 0 ? 1 : 0),
    ]);
    rememberSeating(game.id, { token: own.token, invitation: invitation.url });
  } else {
    rememberSeating(game.id, { together: setup.opponent === 'here' });
  }
  return game.id;
}
