import { userInfo } from 'node:os';
import { ChatRefusal } from '../../chat/chat-refusal.js';
import { readStartArguments } from '../../chat/read-arguments.js';
import { gameNamed, languageOption, startCommandOf } from '../../chat/vocabulary.js';
import { ParlorError, unwrap } from '../../client/index.js';
import type { Schema } from '../../contract/index.js';
import { CATALOG } from '../../games/catalog.js';
import { type Speaker, speakerFor } from '../../render/messages/index.js';
import { lines, oneLine, plain, styled } from '../../render/rich-text.js';
import { SettingError } from '../environment.js';
import { connect, type Connected } from './connect.js';
import { Sitting } from './sitting.js';
import { Terminal } from './terminal.js';

export interface PlayOptions {
  /** The words that would follow the game's command in a chat, such as `hard 13`. */
  settings?: string[];
  name?: string;
  friend?: string;
  url?: string;
  locale?: string;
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

async function chooseGame(terminal: Terminal, speaker: Speaker): Promise<string | null> {
  terminal.print(lines(...CATALOG.map(({ type }, index) => `${index + 1}. ${speaker.game(type).name}`)));
  for (;;) {
    const text = await terminal.ask(styled(speaker.say('play.choose'), 'bold'));
    const type = text === null ? null : (CATALOG[Number(text) - 1]?.type ?? gameNamed(text));
    if (type !== undefined) return type;
  }
}

function typeNamed(word: string): string {
  const type = gameNamed(word);
  if (type) return type;
  const known = CATALOG.map((each) => startCommandOf(each.type).slice(1));
  throw new SettingError(JSON.stringify(word), `is not a game. Choose one of ${known.join(', ')}`);
}

function requestFor(type: string, options: PlayOptions, speaker: Speaker): Schema<'CreateGame'> {
  const { settings = [], name = loginName(), friend, seed } = options;
  const {
    level = 'medium',
    open,
    order,
    ranked,
    options: given,
  } = readStartArguments(type, settings.join(' '), speaker);
  const players = [personNamed(name), open || friend !== undefined ? personNamed(friend) : { computer: level }];
  return {
    type: type as Schema<'GameType'>,
    players: order === 'second' ? players.reverse() : players,
    randomFirst: order === 'random',
    options: { ...languageOption(type, speaker.locale), ...given },
    ranked,
    seed,
  };
}

/** One line for the mistakes and mishaps that a player can do something about. */
function complaintAbout(error: unknown, speaker: Speaker, url: string | undefined): string | null {
  if (error instanceof ChatRefusal)
    return plain(speaker.say(error.key, error.values)).replace(/\/(?=[a-z])/, 'parlor play ');
  if (error instanceof ParlorError) {
    return error.status === 401 ? `${url} needs a valid key in PARLOR_API_KEY.` : oneLine(error.message);
  }
  const isNetwork = error instanceof Error && (error.name === 'TimeoutError' || error.message === 'fetch failed');
  return isNetwork && url ? `${url} does not answer. Is the service running?` : null;
}

export async function runPlay(game: string | undefined, options: PlayOptions): Promise<void> {
  const { LC_ALL, LC_MESSAGES, LANG, PARLOR_URL } = process.env;
  const speaker = speakerFor(options.locale || LC_ALL || LC_MESSAGES || LANG);
  const url = options.url ?? PARLOR_URL;
  const terminal = new Terminal();
  let connected: Connected | undefined;
  try {
    const type = game === undefined ? await chooseGame(terminal, speaker) : typeNamed(game);
    if (type === null) return;
    const body = requestFor(type, options, speaker);
    connected = await connect(url);
    const { client } = connected;
    await new Sitting(client, terminal, speaker, await unwrap(client.POST('/v1/games', { body }))).play();
  } catch (error) {
    const complaint = complaintAbout(error, speaker, url);
    if (complaint === null) throw error;
    console.error(complaint);
    process.exitCode = 1;
  } finally {
    terminal.close();
    await connected?.close();
  }
}
