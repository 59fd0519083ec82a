import type { GameModule } from '../../../games/module.js';
import { adaptiveRating, withAdaptiveGame, type AdaptiveHistory } from '../../play/adaptive.js';
import { seatedPeople, type Game, type Options } from '../../play/game.js';
import { rankingKey } from '../../play/options.js';
import { hasTrueResult } from '../../play/places.js';
import type { Reader } from '../../store/app-store.js';
import type { Transaction } from '../../store/transaction.js';

const fieldOf = (module: GameModule, options: Options): string =>
  `adaptive:${module.type}:${rankingKey(module, options)}`;

/** The history is the first person's. A guest has that of their series, and keeps it on signing a win. */
const personOf = (game: Game): number | undefined => seatedPeople(game)[0];

async function historyOf(reader: Reader, module: GameModule, game: Game): Promise<AdaptiveHistory> {
  const id = game.players[personOf(game) ?? -1]?.id;
  const stored = id === undefined ? null : await reader.hget(reader.keys.stats(id), fieldOf(module, game.options));
  return stored ? (JSON.parse(stored) as AdaptiveHistory) : (game.series.adaptive ?? []);
}

/** A win with help, or from a set position, says nothing of the person's strength. */
export function historyAfter(history: AdaptiveHistory, module: GameModule, game: Game): AdaptiveHistory {
  const [person, computer] = [personOf(game), game.players.findIndex((player) => player.computer === 'adaptive')];
  if (person === undefined || computer < 0 || game.setMoves > 0 || !hasTrueResult(game, module)) return history;
  const { places } = game.result!;
  const points = (Math.sign(places[computer]! - places[person]!) + 1) / 2;
  return game.assisted && points > 0 ? history : withAdaptiveGame(history, game.players[computer]!.rating!, points);
}

const hasAdaptive = ({ players }: Game): boolean => players.some(({ computer }) => computer === 'adaptive');

/** Gives a new game's adaptive computers the strength that they keep to its end. */
export async function withAdaptiveRatings(tx: Transaction, module: GameModule, game: Game): Promise<Game> {
  if (!hasAdaptive(game)) return game;
  const rating = adaptiveRating(module.dial!.scale(game.options), await historyOf(tx, module, game));
  return {
    ...game,
    players: game.players.map((player) => (player.computer === 'adaptive' ? { ...player, rating } : player)),
  };
}

export async function planAdaptiveResult(tx: Transaction, module: GameModule, game: Game): Promise<void> {
  const id = game.players[personOf(game) ?? -1]?.id;
  if (id === undefined || !hasAdaptive(game)) return;
  const history = historyAfter(await historyOf(tx, module, game), module, game);
  tx.hset(tx.keys.stats(id), fieldOf(module, game.options), JSON.stringify(history));
}
