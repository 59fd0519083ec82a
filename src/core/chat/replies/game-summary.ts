import type { Schema } from '../../../contract/index.js';
import type { Seat } from '../../../games/module.js';
import { Refusal } from '../../../games/refusal.js';
import { seatName } from '../../render/describe.js';
import type { Speaker } from '../../render/messages/index.js';
import { lines, quoted, type RichText } from '../../render/rich-text.js';
import type { Call } from '../../service/call.js';
import type { Service } from '../../service/index.js';
import type { ChatGame } from '../chat-game.js';
import type { Audience } from '../platforms/audience.js';

export interface ChatSource {
  service: Service;
  call: Call;
}

/** How far back the losing move is looked for, and how hard in each position. */
const SEARCH = { positions: 8, thinkMs: 20 };

const isLost = ({ forcedWin, proved, best }: Schema<'Analysis'>, loser: Seat): boolean =>
  forcedWin ? forcedWin.seat !== loser : proved === true && best[0]?.winChance === 0;

/** The loser's last move from a position that is not proved lost. Every later one is. */
async function losingMove(
  { service, call }: ChatSource,
  { module, view }: ChatGame,
  speaker: Speaker,
): Promise<RichText | null> {
  const { result, players, type } = view;
  if (!module?.board || players.length !== 2 || !result || result.winner === null || view.daily) return null;
  const loser = 1 - result.winner;
  if (players[loser]!.computer || !module.endReasons.includes(result.reason)) return null;
  const moves = view.moves.map(({ move, action }) => (move ?? action)!);
  const own = view.moves.flatMap(({ seat }, index) => (seat === loser ? index : []));
  for (const index of own.slice(-SEARCH.positions).reverse()) {
    const request = { type, gameId: view.id, atMove: index, thinkMs: SEARCH.thinkMs };
    const { analysis } = await service.reference.analyse({ app: call.app }, request);
    if (isLost(analysis, loser)) continue;
    const better = analysis.best[0]?.move;
    if (better === undefined || better === moves[index]) return null;
    const values = { name: seatName(view, loser, speaker), move: quoted(moves[index]!), better: quoted(better) };
    return speaker.say('chat.losingMove', { ...values, number: index + 1 });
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
export async function gameSummary(source: ChatSource, audience: Audience, game: ChatGame): Promise<RichText | null> {
  const { result, daily } = game.view;
  if (!result || result.reason === 'aborted') return null;
  const parts = await Promise.all([
    orNothing(losingMove(source, game, audience.speaker)),
    ...source.service.features.map(
      async ({ chat }) => chat?.summarise && orNothing(chat.summarise(source, audience, game)),
    ),
  ]);
  return lines(...parts, daily?.share ? `\n${daily.share}` : null);
}
