import type { Schema } from '../../contract/index.js';
import { messageText } from '../../core/chat/platforms/audience.js';
import { isRefused } from '../../core/chat/refusals.js';
import { ROOM, unlessBusy } from '../../core/chat/replies/board-message.js';
import { displayName } from '../../core/chat/replies/names.js';
import type { Reply } from '../../core/chat/replies/reply.js';
import { memberNamed, type ChatRequest } from '../../core/chat/request.js';
import type { Speaker } from '../../core/render/messages/speaker.js';
import { joined, lines, styled, type RichText } from '../../core/render/rich-text.js';
import { getPlayer } from '../../core/service/players.js';
import { gameLine, recentGames, rivalLine } from './chat.js';
import { layOutRatings, type Curve } from './picture.js';
import { ratingHistory } from './rating-points.js';
import { readRivals } from './rivals.js';

type Player = Schema<'Player'>;

const SHOWN = { curves: 3, points: 90, rivals: 3, titles: 3, games: 3 };
const LONGEST_BAR = 8;

function statsLines({ stats }: Player, speaker: Speaker): RichText[] {
  return Object.entries(stats)
    .filter(([, { played }]) => played > 0)
    .map(([type, { played, won, drawn, lost, rating, ratings }]) => {
      const counts = speaker.say('me.game', { game: speaker.gameName(type), played, won, drawn, lost });
      const shown = rating !== null && joined([speaker.say('me.rating', { rating }), ratings[0]!.provisional && '?']);
      return joined([counts, shown], ' · ');
    });
}

function titleLine({ kind, name, number = 1, type }: Schema<'Title'>, speaker: Speaker): RichText {
  const usual = kind === 'season' ? speaker.text('season.number', { number }) : speaker.gameName(type!);
  return speaker.say('me.title', { title: name ?? usual });
}

function spreadLines({ solved, failed }: Player['guessSpread'], speaker: Speaker): RichText | null {
  const most = Math.max(failed, ...solved);
  const row = (label: string, count: number): string =>
    `${label} ${'▇'.repeat(Math.ceil((LONGEST_BAR * count) / most))} ${count}`;
  if (most === 0) return null;
  return lines(
    speaker.say('me.spread'),
    ...solved.map((count, index) => row(String(index + 1), count)),
    row('✗', failed),
  );
}

async function graphOf({ service, call, audience }: ChatRequest, player: Player): Promise<string | undefined> {
  const types = Object.keys(player.stats)
    .filter((type) => player.stats[type]!.rating !== null)
    .sort((one, other) => player.stats[other]!.played - player.stats[one]!.played)
    .slice(0, SHOWN.curves);
  const curveOf = async (type: string): Promise<Curve> => ({
    type,
    points: (await ratingHistory(service, call, player, type)).points.slice(-SHOWN.points),
  });
  const curves = (await Promise.all(types.map(curveOf))).filter(({ points }) => points.length > 1);
  if (!audience.bot.pictures || curves.length === 0) return undefined;
  return unlessBusy(
    service.pictures.paint(call, audience.speaker.locale, (canvas, speakers) =>
      layOutRatings(canvas, curves, speakers),
    ),
  );
}

/** `/me`: of the member named, or else of the sender. */
export async function profile(asked: ChatRequest, rest: string): Promise<Reply> {
  const member = memberNamed(asked, rest);
  // Another's games in other rooms are not shown, even in a private chat.
  const request = member
    ? { ...asked, user: member, opponent: undefined, audience: { ...asked.audience, direct: false } }
    : asked;
  const { service, call, audience, user } = request;
  const { speaker, platform } = audience;
  const name = styled(displayName(user), 'bold');
  const player = await getPlayer(service, call, user.id).catch((error: unknown) => {
    if (isRefused(error, 'not-found')) return null;
    throw error;
  });
  if (!player) return { kind: 'text', code: 'me', text: speaker.say('me.empty', { name }) };

  const [rivals, games] = await Promise.all([
    readRivals(service.store(call.app), user.id, SHOWN.rivals),
    recentGames(request, SHOWN.games),
  ]);
  const { puzzleRating, streaks, guessSpread } = player;
  const titles = player.titles.filter(({ room }) => audience.direct || room === null || room === request.room.room);
  const results = lines(
    ...titles.slice(0, SHOWN.titles).map((title) => titleLine(title, speaker)),
    ...statsLines(player, speaker),
    puzzleRating !== null && speaker.say('me.puzzles', { rating: puzzleRating }),
    ...Object.entries(streaks).map(
      ([type, streak]) => streak.best > 0 && speaker.say('me.streak', { game: speaker.gameName(type), ...streak }),
    ),
  );
  const text = joined(
    [
      results.length > 0 || games.length > 0 ? lines(name, results) : speaker.say('me.empty', { name }),
      rivals.length > 0 && lines(speaker.say('me.rivals'), ...rivals.map((rival) => rivalLine(rival, speaker))),
      games.length > 0 && lines(speaker.say('me.recent'), ...games.map((game) => gameLine(game, user.id, speaker))),
      spreadLines(guessSpread, speaker),
    ],
    '\n\n',
  );
  async function draw(): Promise<Schema<'ChatMessage'>> {
    const png = await graphOf(request, player!);
    return { text: messageText(audience, text, png ? platform.captionLimit : platform.textLimit), png, audience: ROOM };
  }
  return { kind: 'message', code: 'me', draw };
}
