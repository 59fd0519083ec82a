import type { GameView } from '../../../contract/index.js';
import type { ChatGame } from '../../../core/chat/chat-game.js';
import { rankingOptionsOf } from '../../../core/chat/commands/options.js';
import type { Audience } from '../../../core/chat/platforms/audience.js';
import type { ChatSource } from '../../../core/chat/replies/game-summary.js';
import { listed, seatName } from '../../../core/render/describe.js';
import type { Speaker } from '../../../core/render/messages/speaker.js';
import { joined, lines, type RichText } from '../../../core/render/rich-text.js';
import { getLeaderboard } from '../reading.js';

/** A place below this is no news. */
const PLACES_WORTH_TELLING = 10;

function ratingChanges(view: GameView, speaker: Speaker): RichText | null {
  const changes = (view.result?.ratings ?? []).flatMap((change, seat) => {
    if (!change || view.players[seat]!.computer) return [];
    const step = change.after - change.before;
    return [joined([seatName(view, seat, speaker), `${change.after} (${step < 0 ? '−' : '+'}${Math.abs(step)})`], ' ')];
  });
  return changes.length > 0 ? speaker.say('chat.ratings', { changes: listed(changes, speaker) }) : null;
}

/** In a private chat the board that matters is the app's. */
async function newPlace(
  { service, call }: ChatSource,
  game: ChatGame,
  { speaker, direct }: Audience,
): Promise<RichText | null> {
  const { result, players, ranked, assisted, room, type } = game.view;
  const winner = result?.winner ?? null;
  const playerId = winner === null ? undefined : players[winner]!.id;
  if (playerId === undefined || !ranked || assisted) return null;
  const query = {
    ...rankingOptionsOf(game.module, game.view),
    room: (!direct && room) || undefined,
    period: 'season' as const,
    limit: PLACES_WORTH_TELLING + 1,
  };
  const { entries } = await getLeaderboard(service, call, type, query);
  const own = entries.find((entry) => entry.playerId === playerId);
  if (!own || entries.length < 2) return null;
  const placeWith = (wins: number): number => 1 + entries.filter((each) => each !== own && each.value > wins).length;
  const place = placeWith(own.value);
  const isNews = place <= PLACES_WORTH_TELLING && (own.value === 1 || place < placeWith(own.value - 1));
  return isNews
    ? speaker.say('chat.newPlace', { name: seatName(game.view, winner!, speaker), place, wins: own.value })
    : null;
}

export async function summariseCounting(source: ChatSource, audience: Audience, game: ChatGame): Promise<RichText> {
  return lines(ratingChanges(game.view, audience.speaker), await newPlace(source, game, audience));
}
