import type { Schema } from '../../contract/index.js';
import type { Listener } from '../../core/chat/announcing/listener.js';
import { changeGames, withoutKey } from '../../core/chat/commands/change.js';
import { hostingOf } from '../../core/chat/commands/hosting.js';
import { playerLink, privateChatLink } from '../../core/chat/commands/link.js';
import { defaultLanguage } from '../../core/chat/commands/options.js';
import type { Audience } from '../../core/chat/platforms/audience.js';
import { badArgument, takeGame } from '../../core/chat/reading/arguments.js';
import { ChatRefusal, isRefused } from '../../core/chat/refusals.js';
import { textMessage } from '../../core/chat/replies/board-message.js';
import { commandButton, inMenu } from '../../core/chat/replies/buttons.js';
import type { Button, Reply } from '../../core/chat/replies/reply.js';
import type { ChatRequest } from '../../core/chat/request.js';
import { listed } from '../../core/render/describe.js';
import { joined, lines, styled, type RichText } from '../../core/render/rich-text.js';
import { getPlayer } from '../../core/service/players.js';
import type { GameModule } from '../../games/module.js';
import { rankingLines } from '../leaderboards/chat/ranking.js';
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

export const enterButton = ({ speaker }: Audience, language = ''): Button =>
  commandButton(`▶️ ${speaker.text('button.play')}`, `daily ${language}`.trim());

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
  const isElsewhere = game.view.status === 'active' && !game.rooms.includes(room.room);
  if (isElsewhere) throw new ChatRefusal('already-playing', 'refusal.daily-elsewhere');
  const { share } = game.view.daily!;
  return {
    kind: 'board',
    code: 'board',
    game,
    note: share ? lines(audience.speaker.say('daily.done'), '', share) : undefined,
  };
}

/** The answer would be given away in a group, so there it shows the standings and sends the player elsewhere. */
export async function daily(request: ChatRequest, rest: string): Promise<Reply> {
  const { service, room, audience, user, isPress } = request;
  const { speaker, direct } = audience;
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

  await enterDailies(service, withoutKey(request).call, room.room, user.id);
  // A player's own chat may have another language than this room's.
  const command = language === 'en' && speaker.locale === 'en' ? '/daily' : `/daily ${language}`;
  if (isPress) {
    const whisper = speaker.say('daily.link', { url: await playerLink(request), command });
    return { kind: 'text', code: 'daily', text: [], toast: speaker.say('daily.entered', { command }), whisper };
  }
  const url = privateChatLink(request, `daily_${language}`);
  const invitation = url ? speaker.say('daily.inPrivateAt', { url }) : speaker.say('daily.inPrivate', { command });
  return {
    kind: 'text',
    code: 'daily',
    text: lines(await boards(), '', invitation),
    buttons: [[enterButton(audience, language)]],
  };
}

export function morningMessages(_listener: Listener, audience: Audience): Schema<'ChatMessage'>[] {
  const { speaker } = audience;
  const names = dailyModules(audience).map(({ type }) => styled(speaker.gameName(type), 'bold'));
  const text = speaker.say('daily.started', { games: listed(names, speaker) });
  return [textMessage(audience, text, [[enterButton(audience)]])];
}
