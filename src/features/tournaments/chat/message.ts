import type { Schema } from '../../../contract/index.js';
import { messageText, type Audience } from '../../../core/chat/platforms/audience.js';
import { gameButtonData } from '../../../core/chat/reading/button-data.js';
import { ROOM, unlessBusy } from '../../../core/chat/replies/board-message.js';
import { button } from '../../../core/chat/replies/buttons.js';
import { clockText } from '../../../core/chat/replies/instructions.js';
import type { Button } from '../../../core/chat/replies/reply.js';
import { durationText } from '../../../core/render/describe.js';
import type { Speaker } from '../../../core/render/messages/index.js';
import { lines, type RichText } from '../../../core/render/rich-text.js';
import type { Call } from '../../../core/service/call.js';
import type { Service } from '../../../core/service/index.js';
import { layOutTournament } from '../picture.js';
import { standingsText } from '../wording.js';

type Tournament = Schema<'Tournament'>;

/** So that two lists of names fit under a picture. The picture has the rest. */
const MOST_ROWS = 10;

function entryButtons({ id }: Tournament, speaker: Speaker): Button[][] {
  const press = (icon: string, label: string, name: string): Button =>
    button(`${icon} ${speaker.text(`button.${label}`)}`, gameButtonData({ id, version: 0 }, name));
  return [[press('✅', 'join', 'join'), press('✖️', 'leave', 'leave'), press('▶️', 'begin', 'start')]];
}

function howToEnter({ startsAt, clock }: Tournament, speaker: Speaker, now: number): RichText {
  const minutes = startsAt && Math.max(1, Math.round((Date.parse(startsAt) - now) / 60_000));
  const rounded = minutes && (minutes > 180 ? Math.round(minutes / 60) * 60 : minutes);
  return lines(
    clock && clockText(clock, speaker),
    speaker.say('tournament.howToJoin'),
    rounded ? speaker.say('tournament.startsIn', { duration: durationText(rounded * 60, speaker) }) : null,
  );
}

export async function tournamentMessage(
  { service, call }: { service: Service; call: Call },
  audience: Audience,
  tournament: Tournament,
): Promise<Schema<'ChatMessage'>> {
  const { speaker, platform, bot } = audience;
  const isOpen = tournament.status === 'open';
  const png = bot.pictures ? await unlessBusy(drawTournament(service, call, tournament, speaker.locale)) : undefined;
  const text = lines(
    standingsText(tournament, speaker, MOST_ROWS),
    isOpen && howToEnter(tournament, speaker, service.now()),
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
