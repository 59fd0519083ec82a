import { ChatRefusal } from '../../core/chat/refusals.js';
import { ParlorError, unwrap } from '../../client/index.js';
import type { Schema } from '../../contract/index.js';
import { lines, oneLine, styled } from '../../core/render/rich-text.js';
import { SettingError } from '../environment.js';
import { connect } from './connect.js';
import { GameLoop } from './game-loop.js';
import { type Host, meetHost } from './host.js';
import { type NewGameOptions, requestFor } from './new-game.js';
import { Terminal } from './terminal.js';

export interface PlayOptions extends NewGameOptions {
  url?: string;
  locale?: string;
}

type GameType = Schema<'GameTypeInfo'>;

const gameNamed = ({ gameTypes, vocabulary }: Host, word: string): GameType | undefined =>
  gameTypes.find(({ type }) => type === vocabulary.game(word));

async function chooseGame(host: Host, terminal: Terminal): Promise<GameType | null> {
  const { gameTypes, speaker } = host;
  terminal.print(lines(...gameTypes.map(({ type }, index) => `${index + 1}. ${speaker.gameName(type)}`)));
  for (;;) {
    const text = await terminal.ask(styled(speaker.say('terminal.choose'), 'bold'));
    const chosen = text === null ? null : (gameTypes[Number(text) - 1] ?? gameNamed(host, text));
    if (chosen !== undefined) return chosen;
  }
}

function requireGame(host: Host, word: string): GameType {
  const named = gameNamed(host, word);
  if (named) return named;
  const known = host.gameTypes.map(({ type }) => host.vocabulary.startCommand(type));
  throw new SettingError(JSON.stringify(word), `is not a game. Choose one of ${known.join(', ')}`);
}

/** One line for the mistakes and mishaps that a player can do something about. */
function complaintAbout(error: unknown, host: Host | undefined, url: string | undefined): string | null {
  if (error instanceof ChatRefusal && host) {
    return host.speaker.text(error.key, error.values).replace(/\/(?=[a-z])/, 'parlor play ');
  }
  if (error instanceof ParlorError) {
    if (error.status === 401) return `${url} needs a valid key in PARLOR_API_KEY.`;
    return error.status === 404 && !host
      ? `${url} is not a Parlor service, or is an older one.`
      : oneLine(error.message);
  }
  const isNetwork = error instanceof Error && (error.name === 'TimeoutError' || error.message === 'fetch failed');
  return isNetwork && url ? `${url} does not answer. Is the service running?` : null;
}

export async function runPlay(game: string | undefined, options: PlayOptions): Promise<void> {
  const { LC_ALL, LC_MESSAGES, LANG, PARLOR_URL } = process.env;
  const url = options.url ?? PARLOR_URL;
  const { client, close } = await connect(url);
  const terminal = new Terminal();
  let host: Host | undefined;
  try {
    host = await meetHost(client, options.locale || LC_ALL || LC_MESSAGES || LANG);
    const info = game === undefined ? await chooseGame(host, terminal) : requireGame(host, game);
    if (info === null) return;
    const created = await unwrap(client.POST('/v1/games', { body: requestFor(host, info, options) }));
    await new GameLoop(host, info, terminal, created).play();
  } catch (error) {
    const complaint = complaintAbout(error, host, url);
    if (complaint === null) throw error;
    console.error(complaint);
    process.exitCode = 1;
  } finally {
    terminal.close();
    await close();
  }
}
