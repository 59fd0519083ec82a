import { userInfo } from 'node:os';
import { badArgument, readStartArguments, startExample, wordsOf } from '../../core/chat/reading/arguments.js';
import type { Schema } from '../../contract/index.js';
import { oneLine } from '../../core/render/rich-text.js';
import { type Host, outlineOf } from './host.js';

export interface NewGameOptions {
  /** The words that would follow the game's command in a chat, such as `hard 13`. */
  settings?: string[];
  name?: string;
  friend?: string[];
  seed?: string;
}

const LONGEST_NAME = 64;

function loginName(): string | undefined {
  try {
    return process.env.USER || userInfo().username;
  } catch {
    // A container's user may have no name, and plays as a guest.
    return undefined;
  }
}

function personNamed(name: string | undefined): Schema<'SeatHolder'> {
  const id = [...oneLine(name ?? '')].slice(0, LONGEST_NAME).join('');
  return id ? { id, name: id } : {};
}

export function requestFor(host: Host, info: Schema<'GameTypeInfo'>, options: NewGameOptions): Schema<'CreateGame'> {
  const { settings = [], name = loginName(), friend: friends = [], seed } = options;
  const words = wordsOf(settings.join(' '));
  const {
    computer,
    company,
    seats,
    order,
    ranked,
    clock,
    options: given,
  } = readStartArguments(host, outlineOf(info), words);
  if (company === 'anyone') {
    throw badArgument(
      words.find((word) => host.vocabulary.keyword(word) === company)!,
      startExample(host, info.type),
    );
  }
  const people = [name, ...friends].map(personNamed);
  const wantsOpponent = computer !== undefined || company === 'vs';
  const seatCount = Math.max(seats ?? info.seats.min, people.length, wantsOpponent ? 2 : 1);
  const filler = company === 'vs' || info.levels.length === 0 ? {} : (computer ?? { computer: 'medium' as const });
  const players = Array.from({ length: seatCount }, (_, seat) => people[seat] ?? filler);
  if (order === 'second') players.splice(1, 0, players.shift()!);

  const language = host.speaker.locale.split('-')[0]!;
  const hasDictionary = info.options.some((spec) => spec.name === 'language' && spec.values?.includes(language));
  return {
    type: info.type,
    players,
    randomFirst: order === 'random',
    options: { ...(hasDictionary && ({ language } as Schema<'GameOptions'>)), ...given },
    clock: clock ?? undefined,
    ranked,
    seed,
  };
}
