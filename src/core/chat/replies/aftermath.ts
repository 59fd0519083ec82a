import type { GameView, Schema } from '../../../contract/index.js';
import type { Seat } from '../../../games/module.js';
import { listed, seatName } from '../../render/describe.js';
import type { Speaker } from '../../render/messages/index.js';
import { joined, lines, quoted, type RichText } from '../../render/rich-text.js';
import type { Call } from '../../service/call.js';
import type { Service } from '../../service/index.js';
import type { ChatGame } from '../chat-game.js';
import { rankingOptionsOf } from '../commands/options.js';
import type { Reader } from '../platforms/audience.js';
import { Refusal } from '../../../games/refusal.js';

interface Source {
  service: Service;
  call: Call;
}

/** A place below this is no news. */
const PLACES_WORTH_TELLING = 10;
/** How far back the losing move is looked for, and how hard in each position. */
const SEARCH = { positions: 8, thinkMs: 20 };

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
  { service, call }: Source,
  game: ChatGame,
  { speaker, direct }: Reader,
): Promise<RichText | null> {
  const { result, players, ranked, assisted, room, type } = game.view;
  const winner = result?.winner ?? null;
  const playerId = winner === null ? undefined : players[winner]!.id;
  if (playerId === undefined || !ranked || assisted) return null;
  const query = {
    ...rankingOptionsOf(game.module, game.view),
    room: (!direct && room) || undefined,
    limit: PLACES_WORTH_TELLING + 1,
  };
  const { entries } = await service.leaderboards.read(call, type, query);
  const own = entries.find((entry) => entry.playerId === playerId);
  if (!own || entries.length < 2) return null;
  const placeWith = (wins: number): number => 1 + entries.filter((each) => each !== own && each.value > wins).length;
  const place = placeWith(own.value);
  const isNews = place <= PLACES_WORTH_TELLING && (own.value === 1 || place < placeWith(own.value - 1));
  return isNews
    ? speaker.say('chat.newPlace', { name: seatName(game.view, winner!, speaker), place, wins: own.value })
    : null;
}

const isLost = ({ forcedWin, proved, best }: Schema<'Analysis'>, loser: Seat): boolean =>
  forcedWin ? forcedWin.seat !== loser : proved === true && best[0]?.winChance === 0;

/** The loser's last move from a position that is not proved lost. Every later one is. */
async function losingMove(
  { service, call }: Source,
  { module, view }: ChatGame,
  speaker: Speaker,
): Promise<RichText | null> {
  const { result, players, type, options } = view;
  if (!module?.board || players.length !== 2 || !result || result.winner === null || view.daily) return null;
  const loser = 1 - result.winner;
  if (players[loser]!.computer || !module.endReasons.includes(result.reason)) return null;
  const moves = view.moves.map(({ move }) => move!);
  const own = view.moves.flatMap(({ seat }, index) => (seat === loser ? index : []));
  for (const index of own.slice(-SEARCH.positions).reverse()) {
    const request = { type, options, moves: moves.slice(0, index), thinkMs: SEARCH.thinkMs };
    const { analysis } = await service.reference.analyse({ app: call.app }, request);
    if (isLost(analysis, loser)) continue;
    const better = analysis.best[0]?.move;
    if (better === undefined || better === moves[index]) return null;
    const values = { name: seatName(view, loser, speaker), move: quoted(moves[index]!), better: quoted(better) };
    return speaker.say('chat.losingMove', { ...values, number: own.indexOf(index) + 1 });
  }
  return null;
}

/** The result is told even if what it meant cannot be found out just now. */
const orNothing = (telling: Promise<RichText | null>): Promise<RichText | null> =>
  telling.catch((error: unknown) => {
    if (error instanceof Refusal) return null;
    throw error;
  });

/** What a finished game meant. */
export async function aftermath(source: Source, reader: Reader, game: ChatGame): Promise<RichText | null> {
  const { result, daily } = game.view;
  if (!result || result.reason === 'aborted') return null;
  const [place, move] = await Promise.all([
    orNothing(newPlace(source, game, reader)),
    orNothing(losingMove(source, game, reader.speaker)),
  ]);
  return lines(move, ratingChanges(game.view, reader.speaker), place, daily?.share ? `\n${daily.share}` : null);
}
