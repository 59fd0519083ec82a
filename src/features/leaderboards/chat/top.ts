import type { Schema } from '../../../contract/index.js';
import type { GameModule } from '../../../games/module.js';
import { variantOf } from '../../../games/scene.js';
import { variantTitle } from '../../../core/render/describe.js';
import { selector, type Speaker } from '../../../core/render/messages/index.js';
import { joined, lines, styled, type RichText } from '../../../core/render/rich-text.js';
import { readTopArguments, takeGame, type Options, type TopArguments } from '../../../core/chat/reading/arguments.js';
import { isRefused, rewording } from '../../../core/chat/refusals.js';
import { nameOf } from '../../../core/chat/replies/names.js';
import { rankingLines } from './ranking.js';
import type { Reply } from '../../../core/chat/replies/reply.js';
import { gamesAtHand, listRoomGames, type ChatRequest } from '../../../core/chat/request.js';
import { defaultOptions, rankingOptionsOf } from '../../../core/chat/commands/options.js';

type Entry = Schema<'LeaderboardEntry'>;

export const ALL_GAMES = 'all';
const SHOWN = 10;
/** Enough that newcomers at the top leave the settled ratings below them in reach. */
const RATINGS_READ = 100;

/** The board of the game named; else of the sender's game, or the room's latest; else of all games together. */
async function boardMeant(request: ChatRequest, rest: string): Promise<{ module?: GameModule; asked: TopArguments }> {
  const { service, reader } = request;
  const { vocabulary } = reader;
  const { type, words } = takeGame(vocabulary, rest);
  const isAll = (word: string): boolean => vocabulary.keyword(word) === 'all';
  if (!type && words.some(isAll))
    return {
      asked: readTopArguments(
        vocabulary,
        undefined,
        words.filter((word) => !isAll(word)),
      ),
    };
  const latest = type ? undefined : (gamesAtHand(request)[0]?.view ?? (await listRoomGames(request, { limit: 1 }))[0]);
  const module = service.catalog.find(type ?? latest?.type ?? '');
  const asked = readTopArguments(vocabulary, module, words);
  const usual = latest ? rankingOptionsOf(module, latest) : module && defaultOptions(request, module);
  return { module, asked: { ...asked, options: { ...usual, ...asked.options } } };
}

export function boardTitle(module: GameModule | undefined, options: Options, speaker: Speaker): RichText {
  if (!module) return styled(speaker.say('top.allGames'), 'bold');
  return variantTitle(module.type, variantOf(module.options, options), speaker);
}

function headingOf(module: GameModule | undefined, asked: TopArguments, speaker: Speaker): RichText {
  const { metric = 'wins', period = 'all', options } = asked;
  const against =
    asked.against ?? (metric === 'fewest-moves' && module?.choose && module.seats.min > 1 ? 'medium' : undefined);
  const parts = [
    boardTitle(module, options, speaker),
    speaker.say('top.metric', { metric: selector(metric) }),
    against && speaker.say('top.against', { against, level: speaker.say('level', { level: against }) }),
    metric !== 'rating' && speaker.say('top.period', { period: selector(period) }),
  ];
  return joined(parts, ' · ');
}

/** Settled ratings take the places, and provisional ones follow with none. */
const settledFirst = (entries: readonly Entry[]): Entry[] =>
  entries.toSorted((one, other) => Number(one.place === null) - Number(other.place === null));

export async function top(request: ChatRequest, rest: string): Promise<Reply> {
  const { service, call, room, reader, user } = request;
  const { speaker } = reader;
  const { module, asked } = await boardMeant(request, rest);
  const { options, ...filters } = asked;
  const { metric = 'wins' } = filters;
  const read = (page: { limit: number; around?: string }): Promise<Schema<'Leaderboard'>> =>
    service.leaderboards
      .read(call, module?.type ?? ALL_GAMES, { ...options, ...filters, ...page, room: room.room })
      .catch(rewording('invalid-request', 'refusal.no-such-board'));
  const [page, around] = await Promise.all([
    read({ limit: metric === 'rating' ? RATINGS_READ : SHOWN }),
    read({ limit: 1, around: user.id }),
  ]);

  const ordered = metric === 'rating' ? settledFirst(page.entries) : page.entries;
  const shown = ordered.slice(0, SHOWN);
  const isOwn = ({ playerId }: Entry): boolean => playerId === user.id;
  const own = shown.some(isOwn) ? undefined : [...ordered, ...around.entries].find(isOwn);
  const valueOf = (value: number): RichText => speaker.say('top.value', { metric: selector(metric), value });
  const text = lines(
    headingOf(module, asked, speaker),
    shown.length === 0 ? speaker.say('top.empty') : rankingLines(shown, valueOf, user.id),
    own && lines('…', rankingLines([own], valueOf, user.id)),
    [...shown, own].some((entry) => entry?.provisional) && speaker.say('top.provisional'),
  );
  return { kind: 'text', code: 'top', text };
}

export async function results({ service, call, reader: { speaker }, user }: ChatRequest): Promise<Reply> {
  const player = await service.players.read(call, user.id).catch((error: unknown) => {
    if (isRefused(error, 'not-found')) return null;
    throw error;
  });
  const rows = Object.entries(player?.stats ?? {})
    .filter(([, { played }]) => played > 0)
    .map(([type, { played, won, drawn, lost, rating }]) => {
      const counts = speaker.say('me.game', { game: speaker.gameName(type), played, won, drawn, lost });
      return joined([counts, rating !== null && speaker.say('me.rating', { rating })], ' · ');
    });
  const name = styled(nameOf(user), 'bold');
  return { kind: 'text', code: 'me', text: rows.length > 0 ? lines(name, ...rows) : speaker.say('me.empty', { name }) };
}
