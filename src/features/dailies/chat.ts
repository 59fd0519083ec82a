import type { GameView, Schema } from '../../contract/index.js';
import type { Listener } from '../../core/chat/announcing/listener.js';
import { ChatGame } from '../../core/chat/chat-game.js';
import { changeGames, withoutKey } from '../../core/chat/commands/change.js';
import { hostingOf } from '../../core/chat/commands/hosting.js';
import { privateChatLink } from '../../core/chat/commands/link.js';
import { defaultLanguage } from '../../core/chat/commands/options.js';
import type { Audience } from '../../core/chat/platforms/audience.js';
import { badArgument, takeGame } from '../../core/chat/reading/arguments.js';
import { ChatRefusal, isRefused } from '../../core/chat/refusals.js';
import { textMessage } from '../../core/chat/replies/board-message.js';
import { commandButton, inMenu } from '../../core/chat/replies/buttons.js';
import type { ChatSource } from '../../core/chat/replies/game-summary.js';
import { displayName } from '../../core/chat/replies/names.js';
import type { Button, Reply } from '../../core/chat/replies/reply.js';
import type { ChatRequest } from '../../core/chat/request.js';
import { listed, titleOf } from '../../core/render/describe.js';
import { joined, lines, styled, type RichText } from '../../core/render/rich-text.js';
import { getPlayer } from '../../core/service/players.js';
import type { GameModule } from '../../games/module.js';
import { rankingLines } from '../leaderboards/index.js';
import { enterDailies, getDaily, playDaily } from './service.js';

/** The committed contract lists only the dictionaries that Parlor comes with. */
type Language = Schema<'Language'>;
type Streaks = Schema<'Player'>['streaks'];

const SHOWN = { ofOne: 10, ofEach: 3 };

export const dailyModules = ({ vocabulary }: Audience): GameModule[] =>
  vocabulary.catalog.modules.filter(({ daily }) => daily);

function readDaily(request: ChatRequest, rest: string): { module?: GameModule; language: Language } {
  const { audience, service } = request;
  const { type, words } = takeGame(audience.vocabulary, rest);
  const module = dailyModules(audience).find((each) => each.type === type);
  if (type && !module) throw new ChatRefusal('invalid-request', 'refusal.no-daily');
  const named = words.map((word) =>
    service.catalog.languages.find((each) => each === audience.vocabulary.value('', word)),
  );
  if (named.includes(undefined)) throw badArgument(words[named.indexOf(undefined)]!, '/daily');
  return { module, language: (named[0] ?? defaultLanguage(request)) as Language };
}

async function standings(
  request: ChatRequest,
  module: GameModule,
  language: Language,
  limit: number,
  streak = 0,
): Promise<RichText> {
  const { service, call, room, audience, user } = request;
  const { speaker, direct } = audience;
  const read = (page: { limit: number; around?: string }): Promise<Schema<'Daily'>> =>
    getDaily(service, call, module.type, { ...page, language, room: direct ? undefined : room.room });
  const [{ entries, best }, around] = await Promise.all([read({ limit }), read({ limit: 1, around: user.id })]);
  const own = around.entries.filter(({ rank }) => rank > entries.length);
  const valueOf = (value: number): RichText =>
    speaker.say('top.value', { metric: best === 'most' ? 'score' : 'fewest_moves', value });
  const heading = [
    styled(speaker.gameName(module.type), 'bold'),
    streak > 1 && speaker.say('daily.streak', { days: streak }),
    entries.length === 0 && speaker.say('daily.nobody'),
  ];
  return lines(joined(heading, ' · '), rankingLines([...entries, ...own], valueOf, user.id));
}

async function streaksOf({ service, call, user }: ChatRequest): Promise<Streaks> {
  try {
    return (await getPlayer(service, call, user.id)).streaks;
  } catch (error) {
    if (isRefused(error, 'not-found')) return {};
    throw error;
  }
}

export function challengeButtons(audience: Audience, language = ''): Button[][] {
  const buttons = dailyModules(audience).map(({ type }) =>
    commandButton(`▶️ ${audience.speaker.gameName(type)}`, `daily ${type} ${language}`.trim()),
  );
  return inMenu(buttons, audience.platform);
}

async function playInPrivate(request: ChatRequest, module: GameModule, language: Language): Promise<Reply> {
  const { service, room, user, audience } = request;
  const body = { ...user, language, room: room.room };
  let isNew = true;
  const reply = await changeGames(request, 'started', async (call) => {
    const answer = await playDaily(service, call, module.type, body, hostingOf(request));
    isNew = answer.isNew;
    return answer;
  });
  if (isNew) return reply;
  const { game } = reply;

  const { share } = game.view.daily!;
  return {
    kind: 'board',
    code: 'board',
    game,
    note: share ? lines(audience.speaker.say('daily.done'), '', share) : undefined,
  };
}

function gridOfPlayer({ audience: { speaker }, user }: ChatRequest, game: GameView): RichText {
  const values = { name: styled(displayName(user), 'bold'), game: titleOf(game, speaker) };
  return lines(speaker.say('daily.played', values), game.daily!.share);
}

/** Posts the sender's finished challenges of today, which then count in this room too. */
async function shareGrids(request: ChatRequest): Promise<Reply> {
  const { service, call, room, user } = request;
  const day = await enterDailies(service, withoutKey(request).call, room.room, user.id);
  const games = await Promise.all(Object.values(day.games).map((id) => service.games.views({ app: call.app }, id)));
  const grids = games
    .map(({ view }) => view(null))
    .flatMap((game) => (game.daily?.share ? [gridOfPlayer(request, game)] : []));
  if (grids.length === 0) throw new ChatRefusal('not-found', 'refusal.nothing-to-share');
  return { kind: 'text', code: 'daily', text: joined(grids, '\n\n') };
}

/**
 * The game belongs to the group, which is sent its grid when it ends. Its board would give the answer away, so that goes
 * to the player alone. `standings` are shown to the group where the command was typed.
 */
async function playFromGroup(
  request: ChatRequest,
  module: GameModule,
  language: Language,
  standings: () => Promise<RichText>,
): Promise<Reply> {
  const { service, room, user, audience, isPress } = request;
  const { speaker } = audience;
  // A player has one game a day, so a repeat needs no receipt.
  const { views } = await playDaily(service, withoutKey(request).call, module.type, {
    ...user,
    language,
    room: room.room,
  });
  const game = new ChatGame(service, views);
  if (game.view.daily!.share) return { kind: 'text', code: 'daily', text: gridOfPlayer(request, game.view), game };
  const shown = { kind: 'text', code: 'daily', game, showsOwnBoard: true } as const;
  if (isPress) return { ...shown, text: [], toast: speaker.say('daily.entered') };
  const [name, url] = [styled(displayName(user), 'bold'), privateChatLink(request, 'board')];
  const sent = url ? speaker.say('daily.sentAt', { name, url }) : speaker.say('daily.sent', { name });
  const buttons = [[commandButton(`▶️ ${speaker.text('button.play')}`, `daily ${module.type} ${language}`)]];
  return { ...shown, text: lines(await standings(), '', sent), buttons };
}

/** With no game named, the standings and a button for each. */
export async function daily(request: ChatRequest, rest: string): Promise<Reply> {
  const { service, room, audience, user } = request;
  const { speaker, direct } = audience;
  if (audience.vocabulary.keyword(rest) === 'share') return shareGrids(request);
  const { module, language } = readDaily(request, rest);
  if (direct && module) return playInPrivate(request, module, language);

  const modules = module ? [module] : dailyModules(audience);
  const boards = async (streaks: Streaks = {}): Promise<RichText> => {
    const limit = module ? SHOWN.ofOne : SHOWN.ofEach;
    const each = modules.map((one) => standings(request, one, language, limit, streaks[one.type]?.current));
    return lines(styled(speaker.say('daily.title'), 'bold'), '', ...(await Promise.all(each)));
  };
  if (direct) {
    return {
      kind: 'text',
      code: 'daily',
      text: await boards(await streaksOf(request)),
      buttons: challengeButtons(audience, language),
    };
  }

  if (module) return playFromGroup(request, module, language, boards);
  await enterDailies(service, withoutKey(request).call, room.room, user.id);
  return {
    kind: 'text',
    code: 'daily',
    text: lines(await boards(), '', speaker.say('daily.pick')),
    buttons: [
      ...challengeButtons(audience, language).slice(0, audience.platform.buttonRows - 1),
      [commandButton(`📤 ${speaker.text('button.share')}`, 'daily share')],
    ],
  };
}

/** A game that was begun in a group is posted there unasked. */
export async function howToShare(
  _source: ChatSource,
  { speaker, direct, room }: Audience,
  { view }: ChatGame,
): Promise<RichText> {
  return direct && view.daily && view.room === room ? speaker.say('daily.howToShare') : [];
}

export function morningMessages(_listener: Listener, audience: Audience): Schema<'ChatMessage'>[] {
  const { speaker } = audience;
  const names = dailyModules(audience).map(({ type }) => styled(speaker.gameName(type), 'bold'));
  const text = speaker.say('daily.started', { games: listed(names, speaker) });
  return [textMessage(audience, text, challengeButtons(audience))];
}
