import type { Seat } from '../../../games/module.js';
import { Refusal } from '../../../games/refusal.js';
import type { HelpRequest } from '../../feature.js';
import type { Game } from '../../play/game.js';
import { playerIdsOf } from '../../play/seats.js';
import { seenBy } from '../../play/view.js';
import { readNewestGames } from '../../store/games.js';
import { ReadCache } from '../../store/read-cache.js';
import type { Call } from '../call.js';
import type { Context } from '../context.js';
import { seatNamedBy } from '../tokens/game-tokens.js';
import { MOST_GAMES_OF_A_TOKEN } from './game-limits.js';

/** More unfinished games than any person plays. */
const MOST_LIVE_GAMES = 200;

export const outsideHelp = (detail: string): Refusal => new Refusal('forbidden', detail, { reason: 'outside-help' });

async function liveGamesOf(context: Context, { app, sender }: Call, playerId: string): Promise<Game[]> {
  const cache = new ReadCache(context.store(app));
  const isKnown = sender?.id === playerId && sender.games.length < MOST_GAMES_OF_A_TOKEN;
  const games = isKnown
    ? sender.games
    : await readNewestGames(cache, cache.keys.list({ playerId }, 'unfinished'), MOST_LIVE_GAMES);
  const isPlaying = ({ status, players, left }: Game): boolean =>
    status === 'active' && players.some(({ id }, seat) => id === playerId && !left.includes(seat));
  return games.filter((game) => isPlaying(game) && context.catalog.canPlay(game));
}

/**
 * The one gate before a computer's help. It stands before the app's users, by a token or in a chat; the app answers for
 * its own calls.
 */
export async function allowHelp(context: Context, call: Call, asked: Omit<HelpRequest, 'liveGames'>): Promise<void> {
  const { token, sender } = call;
  if (!token && !sender) return;
  const playerId = token?.kind === 'player' ? token.playerId : (sender?.id ?? asked.playerId);
  const games = playerId === undefined ? [] : await liveGamesOf(context, call, playerId);
  const request = { ...asked, playerId, liveGames: games.filter(({ id }) => id !== asked.gameId) };
  await Promise.all(context.features.map(async (feature) => feature.allowHelp?.(context, call, request)));
}

/** For a game that is starting or, with a `seat`, one in which the computer is about to think for that seat. */
export async function allowHelpIn(context: Context, call: Call, game: Game, seat: Seat | null): Promise<void> {
  const { token, sender } = call;
  if (!token && !sender) return;
  const module = context.catalog.get(game.type);
  const holder = token?.kind === 'seat' ? seatNamedBy(token, game) : null;
  const own = game.players[holder ?? -1]?.id;
  // Any player of a finished game can make a token for it that names nobody.
  const mayBeAnyPlayer = own === undefined && token?.kind !== 'player' && !sender && game.status === 'finished';
  const asked = {
    module,
    seen: { ...seenBy(game, module, seat), options: game.options },
    gameId: game.id,
    replyingSeat: seat !== null && game.players[seat]!.computer ? seat : undefined,
  };
  for (const playerId of mayBeAnyPlayer ? playerIdsOf(game) : [own])
    await allowHelp(context, call, { ...asked, playerId });
}
