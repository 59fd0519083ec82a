import type { Schema } from '../../contract/index.js';
import type { Listener } from '../../core/chat/announcing/listener.js';
import { changeAndSay } from '../../core/chat/commands/change.js';
import { moderating } from '../../core/chat/commands/moderator.js';
import { gameButtonData, readPress, type GamePress } from '../../core/chat/reading/button-data.js';
import { rewording } from '../../core/chat/refusals.js';
import { button, fitsData } from '../../core/chat/replies/buttons.js';
import type { Audience } from '../../core/chat/platforms/audience.js';
import { medalOf } from '../../core/chat/replies/badges.js';
import { textMessage } from '../../core/chat/replies/board-message.js';
import { displayName } from '../../core/chat/replies/names.js';
import type { Reply } from '../../core/chat/replies/reply.js';
import { requireAdmin, type ChatRequest } from '../../core/chat/request.js';
import type { Speaker } from '../../core/render/messages/speaker.js';
import { joined, lines, quoted, styled, type RichText } from '../../core/render/rich-text.js';
import { rankingLines } from '../leaderboards/index.js';
import { listSeasons, startSeason } from './service.js';

type Season = Schema<'Season'>;

const LONGEST_NAME = 64;
const SHOWN = 5;
const NAMES_IN_A_LINE = 3;

const titleOf = ({ number, name }: Pick<Season, 'number' | 'name'>, speaker: Speaker): RichText =>
  styled(name ? quoted(name) : speaker.say('season.number', { number }), 'bold');

function endText(ended: Season, speaker: Speaker): RichText {
  const wins = (value: number): RichText => speaker.say('top.value', { metric: 'wins', value });
  return lines(speaker.say('season.ended', { season: titleOf(ended, speaker) }), rankingLines(ended.podium, wins));
}

export function seasonMessages(
  _listener: Listener,
  audience: Audience,
  { season }: Schema<'Event'>,
): Schema<'ChatMessage'>[] {
  const { speaker } = audience;
  return season ? [textMessage(audience, lines(endText(season, speaker), speaker.say('season.next')))] : [];
}

async function presentSeason({ service, call, room }: ChatRequest): Promise<Season> {
  return (await listSeasons(service, call, { room: room.room, limit: 1 })).seasons[0]!;
}

async function turnSeason(request: ChatRequest, name: string | undefined, ending?: number): Promise<Reply> {
  const {
    service,
    room,
    audience: { speaker },
  } = request;
  const present = await presentSeason(request);
  const next = titleOf({ number: present.number + 1, name: name ?? null }, speaker);
  const text = lines(endText(present, speaker), speaker.say('season.begins', { season: next }));
  const named = present.podium.map(({ playerId }) => playerId);
  return changeAndSay(request, { code: 'season', text, named }, (own) =>
    startSeason(service, own, { room: room.room, name }, ending),
  ).catch(rewording('version-conflict', 'refusal.season-over'));
}

/** The button has its season's number, so an old one ends no later season. */
export function pressEndSeason(request: ChatRequest, { version, argument }: GamePress): Promise<Reply> {
  requireAdmin(request);
  return moderating((own, name) => turnSeason(own, name || undefined, version))(request, argument);
}

/** An end cannot be undone, so the command asks first. */
export async function endSeason(request: ChatRequest, rest: string): Promise<Reply> {
  const { audience } = request;
  const { vocabulary, speaker } = audience;
  const words = rest.split(/\s+/).filter(Boolean);
  const yesAt = [-1, 0].find((at) => vocabulary.keyword(words.at(at) ?? '') === 'yes');
  const typed = (yesAt === undefined ? words : words.toSpliced(yesAt, 1)).join(' ');
  const name = [...typed.replace(/^["“«]|["”»]$/g, '')].slice(0, LONGEST_NAME).join('') || undefined;
  if (yesAt !== undefined) return turnSeason(request, name);
  const present = await presentSeason(request);
  const command = joined(['/season', name !== undefined && quoted(name), speaker.list('keyword.yes')[0]], ' ');
  const text = speaker.say('season.confirm', { season: titleOf(present, speaker), command });
  const data = gameButtonData({ id: 'e_', version: present.number }, 'end', name);
  const yes = button(`✅ ${speaker.text('season.end')}`, data);
  // A long name does not fit in a button, and must be typed.
  return { kind: 'text', code: 'confirm', text, buttons: fitsData(yes) && readPress(data) ? [[yes]] : undefined };
}

export async function showSeasons({ service, call, room, audience: { speaker } }: ChatRequest): Promise<Reply> {
  const { seasons } = await listSeasons(service, call, { room: room.room, limit: SHOWN });
  const rows = seasons.map((season) => {
    const names = season.podium
      .slice(0, NAMES_IN_A_LINE)
      .map(({ place, playerId, name }) => joined([medalOf(place!), displayName({ id: playerId, name })], ' '));
    const now = season.endedAt === null && speaker.say('season.now');
    return joined(
      [season.name && `${season.number}.`, titleOf(season, speaker), now, joined(names, ' ')].map(
        (part) => part || null,
      ),
      ' ',
    );
  });
  return { kind: 'text', code: 'seasons', text: lines(...rows, '', speaker.say('season.howTo')) };
}
