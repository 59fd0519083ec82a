import type { Schema } from '../../../contract/index.js';
import { timeZoneNamed } from '../../play/periods.js';
import { durationText } from '../../render/describe.js';
import { fold, type Speaker } from '../../render/messages/index.js';
import { joined, lines, quoted, styled, type RichText } from '../../render/rich-text.js';
import { amendRoom, type Settings } from '../../service/rooms/change.js';
import { badArgument, readNumber, splitSetting, wordsOf } from '../reading/arguments.js';
import { readClock } from '../reading/clock.js';
import { rewording } from '../refusals.js';
import type { Reply } from '../replies/reply.js';
import { requireAdmin, type ChatRequest } from '../request.js';
import { withoutKey } from './change.js';
import { asModerator, vouchFor } from './moderator.js';

const LONGEST_ROOM = 128;

const EXAMPLE = '/settings locale=en words=en clock=5+3 zone=Europe/Berlin seasons=month';
const PAIR_LIMIT = { name: 'pairs', minimum: 1, maximum: 1000 };

/** `undefined` for what cannot be read. `none` returns a setting to having no value. */
function readSetting({ service, audience: { vocabulary } }: ChatRequest, word: string): Settings | undefined {
  const { name = '', value } = splitSetting(word);
  const isNone = vocabulary.keyword(value) === 'no';
  const among = (tags: readonly string[]): string | undefined =>
    tags.find((tag) => fold(tag) === vocabulary.value('', value));
  const setting = <Name extends keyof Settings>(key: Name, read: () => Settings[Name]): Settings | undefined => {
    const found = isNone ? null : read();
    return found === undefined ? undefined : { [key]: found };
  };
  switch (vocabulary.keyword(name)) {
    case 'locale':
      return setting('locale', () => among(service.messages.locales.map(({ locale }) => locale)));
    case 'dictionary':
      return setting('language', () => among(service.catalog.languages) as Settings['language']);
    case 'clock':
      return setting('clock', () => readClock(vocabulary, value));
    case 'zone':
      return setting('timeZone', () => timeZoneNamed(value) ?? undefined);
    case 'pairs':
      return setting('pairLimit', () => readNumber(PAIR_LIMIT, value));
    case 'ladder':
      return setting('ladder', () => (value.length <= LONGEST_ROOM ? value : undefined));
    case 'season':
      return setting('seasons', () =>
        (['month', 'quarter'] as const).find((each) => each === vocabulary.keyword(value)),
      );
    case 'games':
      return isNone || vocabulary.keyword(value) === 'yes' ? { games: !isNone } : undefined;
    default:
      return undefined;
  }
}

function shortClock(
  { perMoveSeconds = 0, initialSeconds, incrementSeconds = 0 }: Schema<'ClockRequest'>,
  speaker: Speaker,
): RichText {
  if (initialSeconds === undefined)
    return speaker.say('settings.perMove', { duration: durationText(perMoveSeconds, speaker) });
  return joined([durationText(initialSeconds, speaker), durationText(incrementSeconds, speaker)], ' + ');
}

/** As they hold in the room: its own, with its community's time zone and seasons. */
async function describe({ service, call, room: { room }, audience }: ChatRequest): Promise<RichText> {
  const { locale, language, clock, pairLimit, ladder, games } = await service.rooms.read({ app: call.app }, room);
  const { timeZone, seasons } = await service.rooms.read({ app: call.app }, ladder ?? room);
  const speaker = locale ? service.messages.speakerFor(locale) : audience.speaker;
  const shown = (value: string | number | null | undefined): RichText =>
    value ? styled(String(value), 'bold') : speaker.say('settings.unset');
  return lines(
    styled(speaker.say('settings.title'), 'bold'),
    speaker.say('settings.locale', { value: shown(locale) }),
    speaker.say('settings.dictionary', { value: shown(language) }),
    speaker.say('settings.clock', {
      value: clock ? styled(shortClock(clock, speaker), 'bold') : speaker.say('settings.noClock'),
    }),
    speaker.say('settings.zone', { value: shown(timeZone) }),
    speaker.say('settings.pairs', { value: shown(pairLimit) }),
    speaker.say('settings.seasons', { value: shown(seasons) }),
    speaker.say('settings.games', { value: shown(games ? 'on' : 'off') }),
    speaker.say('settings.ladder', { value: styled(quoted(ladder ?? room, LONGEST_ROOM), 'bold') }),
  );
}

/** Anybody may look. In a private chat, its one member is its admin. */
export async function settings(request: ChatRequest, rest: string): Promise<Reply> {
  const { service, room, audience } = request;
  const words = wordsOf(rest);
  if (words.length === 0) {
    if (request.isAdmin) await vouchFor(request);
    const text = lines(await describe(request), '', audience.speaker.say('settings.howTo', { example: EXAMPLE }));
    return { kind: 'text', code: 'settings', text };
  }
  if (!audience.direct) requireAdmin(request);
  const changes = words.reduce<Settings>((sofar, word) => {
    const setting = readSetting(request, word);
    if (!setting) throw badArgument(word, EXAMPLE);
    return { ...sofar, ...setting };
  }, {});
  await amendRoom(service, withoutKey(asModerator(request)).call, room.room, changes).catch(
    rewording('forbidden', 'refusal.not-ladder-admin'),
  );
  return { kind: 'text', code: 'settings', text: await describe(request), change: { replayed: false } };
}
