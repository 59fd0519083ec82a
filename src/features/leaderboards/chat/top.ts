import type { Schema } from '../../../contract/index.js';
import { defaultOptions, rankingOptionsOf } from '../../../core/chat/commands/options.js';
import {
  badArgument,
  isOneOf,
  readNumber,
  readOption,
  splitSetting,
  takeGame,
} from '../../../core/chat/reading/arguments.js';
import type { Vocabulary } from '../../../core/chat/reading/vocabulary.js';
import { rewording } from '../../../core/chat/refusals.js';
import type { Reply } from '../../../core/chat/replies/reply.js';
import { gamesAtHand, listRoomGames, type ChatRequest } from '../../../core/chat/request.js';
import type { Options } from '../../../core/play/game.js';
import { variantTitle } from '../../../core/render/describe.js';
import { selector, type Speaker } from '../../../core/render/messages/index.js';
import { joined, lines, quoted, styled, type RichText } from '../../../core/render/rich-text.js';
import { ladderOf } from '../../../core/service/rooms/settings.js';
import { LEVELS, type GameModule } from '../../../games/module.js';
import { variantOf } from '../../../games/scene.js';
import { getLeaderboard } from '../reading.js';
import { ALL_GAMES } from '../store/boards.js';
import { readSeason, readSeasonNumber } from '../store/seasons.js';
import { rankingLines } from './ranking.js';

type Entry = Schema<'LeaderboardEntry'>;

const SHOWN = 10;
/** Enough that newcomers at the top leave the settled ratings below them in reach. */
const RATINGS_READ = 100;

/** The board of the game named; else of the sender's game, or the room's latest; else of all games together. */
async function boardMeant(request: ChatRequest, rest: string): Promise<{ module?: GameModule; asked: TopArguments }> {
  const { service, audience } = request;
  const { vocabulary } = audience;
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

function headingOf(
  module: GameModule | undefined,
  asked: TopArguments,
  speaker: Speaker,
  seasonName?: string,
): RichText {
  const { metric = 'wins', period = 'all', season, options } = asked;
  const against =
    asked.against ?? (metric === 'fewest-moves' && module?.choose && module.seats.min > 1 ? 'medium' : undefined);
  const parts = [
    boardTitle(module, options, speaker),
    speaker.say('top.metric', { metric: selector(metric) }),
    against && speaker.say('top.against', { against, level: speaker.say('level', { level: against }) }),
    metric !== 'rating' &&
      (season
        ? seasonName
          ? quoted(seasonName)
          : speaker.say('top.season', { number: season })
        : speaker.say('top.period', { period: selector(period) })),
  ];
  return joined(parts, ' · ');
}

/** Settled ratings take the places, and provisional ones follow with none. */
const settledFirst = (entries: readonly Entry[]): Entry[] =>
  entries.toSorted((one, other) => Number(one.place === null) - Number(other.place === null));

export async function top(request: ChatRequest, rest: string): Promise<Reply> {
  const { service, call, room, audience, user } = request;
  const { speaker } = audience;
  const { module, asked } = await boardMeant(request, rest);
  const { metric = 'wins' } = asked;
  const store = service.store(call.app);
  const ladder = await ladderOf(store, room.room);
  if (metric !== 'rating' && !asked.period && !asked.season && (await readSeasonNumber(store, ladder)) > 1)
    asked.period = 'season';
  const { options, ...filters } = asked;
  const read = (page: { limit: number; around?: string }): Promise<Schema<'Leaderboard'>> =>
    getLeaderboard(service, call, module?.type ?? ALL_GAMES, {
      ...options,
      ...filters,
      ...page,
      room: room.room,
    })
      .catch(rewording('invalid-request', 'refusal.no-such-board'))
      .catch(rewording('not-found', 'refusal.no-such-season'));
  const [page, around] = await Promise.all([
    read({ limit: metric === 'rating' ? RATINGS_READ : SHOWN }),
    read({ limit: 1, around: user.id }),
  ]);

  const ordered = metric === 'rating' ? settledFirst(page.entries) : page.entries;
  const shown = ordered.slice(0, SHOWN);
  const isOwn = ({ playerId }: Entry): boolean => playerId === user.id;
  const own = shown.some(isOwn) ? undefined : [...ordered, ...around.entries].find(isOwn);
  const valueOf = (value: number): RichText => speaker.say('top.value', { metric: selector(metric), value });
  const season = page.season ? await readSeason(store, ladder, page.season) : undefined;
  const text = lines(
    headingOf(module, { ...asked, season: page.season }, speaker, season?.name),
    shown.length === 0 ? speaker.say('top.empty') : rankingLines(shown, valueOf, user.id),
    own && lines('…', rankingLines([own], valueOf, user.id)),
    [...shown, own].some((entry) => entry?.provisional) && speaker.say('top.provisional'),
  );
  return { kind: 'text', code: 'top', text };
}

export interface TopArguments {
  metric?: Schema<'Metric'>;
  period?: Schema<'Period'>;
  season?: number;
  against?: Schema<'Opponent'>;
  options: Options;
}

const METRICS = ['wins', 'fewest-moves', 'rating', 'score'] as const;

const PERIODS = [
  'all',
  'day',
  'week',
  'month',
  'last-day',
  'last-week',
  'last-month',
  'season',
  'last-season',
] as const;
const SEASON = { name: 'season', minimum: 1, maximum: 1000 };

const OPPONENTS = [...LEVELS, 'person', 'adaptive'] as const;

/** With no `module` it is the board of all games together. */
export function readTopArguments(
  vocabulary: Vocabulary,
  module: GameModule | undefined,
  words: readonly string[],
): TopArguments {
  const read: TopArguments = { options: {} };
  const specs = module?.options.filter((spec) => spec.splitsLeaderboards) ?? [];
  for (const [index, word] of words.entries()) {
    const keyword = vocabulary.keyword(word);
    const { name = words[index - 1] ?? '', value } = splitSetting(word);
    if (vocabulary.keyword(name) === 'season' && /^\d+$/.test(value)) read.season = readNumber(SEASON, value);
    else if (keyword === 'all-time') read.period = 'all';
    else if (isOneOf(METRICS, keyword)) read.metric = keyword;
    else if (isOneOf(PERIODS, keyword)) read.period = keyword;
    else if (isOneOf(OPPONENTS, keyword)) read.against = keyword;
    else {
      const option = module && readOption(vocabulary, module.type, specs, word);
      if (!option) throw badArgument(word, `/top ${module ? vocabulary.startCommand(module.type) : 'all'} week`);
      Object.assign(read.options, option);
    }
  }
  return read;
}
