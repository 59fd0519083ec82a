import type { Schema } from '../../../contract/index.js';
import { messageText, type Audience } from '../../../core/chat/platforms/audience.js';
import { gameButtonData } from '../../../core/chat/reading/button-data.js';
import { ROOM, unlessBusy } from '../../../core/chat/replies/board-message.js';
import { button } from '../../../core/chat/replies/buttons.js';
import { clockText } from '../../../core/chat/replies/instructions.js';
import type { Button } from '../../../core/chat/replies/reply.js';
import { durationText } from '../../../core/render/describe.js';
import type { Speaker } from '../../../core/render/messages/index.js';
import { lines, quoted, type RichText } from '../../../core/render/rich-text.js';
import type { Call } from '../../../core/service/call.js';
import type { Service } from '../../../core/service/index.js';
import { zoneOf } from '../../../core/service/rooms/settings.js';
import { layOutTournament } from '../picture.js';
import { takesEntrants } from '../rules/tournament.js';
import { standingsText } from '../wording.js';

type Tournament = Schema<'Tournament'>;

/** So that two lists of names fit under a picture. The picture has the rest. */
const MOST_ROWS = 10;

function entryButtons({ id }: Tournament, speaker: Speaker): Button[][] {
  const press = (icon: string, label: string, name: string): Button =>
    button(`${icon} ${speaker.text(`button.${label}`)}`, gameButtonData({ id, version: 0 }, name));
  return [[press('✅', 'join', 'join'), press('✖️', 'leave', 'leave'), press('▶️', 'begin', 'start')]];
}

export function timeUntil(startsAt: string, speaker: Speaker, now: number): RichText {
  const minutes = Math.max(1, Math.round((Date.parse(startsAt) - now) / 60_000));
  return durationText(60 * (minutes > 180 ? Math.round(minutes / 60) * 60 : minutes), speaker);
}

function howToEnter(
  { startsAt, clock, repeat }: Tournament,
  speaker: Speaker,
  now: number,
  timeZone: string,
): RichText {
  const weekday = repeat === 'week' ? 'long' : undefined;
  const time =
    startsAt &&
    new Date(startsAt).toLocaleString(speaker.locale, { weekday, hour: 'numeric', minute: '2-digit', timeZone });
  return lines(
    clock && clockText(clock, speaker),
    speaker.say('tournament.howToJoin'),
    startsAt !== null && speaker.say('tournament.startsIn', { duration: timeUntil(startsAt, speaker, now) }),
    repeat && speaker.say('tournament.repeats', { repeat, time: time ?? 'none', zone: timeZone }),
  );
}

export async function tournamentMessage(
  { service, call }: { service: Service; call: Call },
  audience: Audience,
  tournament: Tournament,
  later: readonly Tournament[] = [],
): Promise<Schema<'ChatMessage'>> {
  const { speaker, platform, bot } = audience;
  const isOpen = tournament.status === 'open';
  const png = bot.pictures ? await unlessBusy(drawTournament(service, call, tournament, speaker.locale)) : undefined;
  const text = lines(
    standingsText(tournament, speaker, MOST_ROWS),
    isOpen &&
      howToEnter(
        tournament,
        speaker,
        service.now(),
        await zoneOf(service.store(call.app), tournament.room, service.timeZone),
      ),
    !isOpen && takesEntrants(tournament) && speaker.say('tournament.lateEntry'),
    ...later.map(({ name, type, startsAt, createdAt }) =>
      speaker.say('tournament.later', {
        name: name === null ? speaker.gameName(type) : quoted(name),
        duration: timeUntil(startsAt ?? createdAt, speaker, service.now()),
      }),
    ),
  );
  return {
    text: messageText(audience, text, png ? platform.captionLimit : platform.textLimit),
    buttons: isOpen ? entryButtons(tournament, speaker) : undefined,
    png,
    audience: ROOM,
    replaceKey: tournament.id,
  };
}

/** As a PNG. */
export function drawTournament(
  { pictures }: Service,
  call: Call,
  tournament: Tournament,
  locale?: string,
): Promise<Buffer> {
  return pictures.paint(call, locale, (canvas, speakers) => layOutTournament(canvas, tournament, speakers));
}
