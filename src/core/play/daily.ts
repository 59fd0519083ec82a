import type { GameModule } from '../../games/module.js';
import { seatedPeople, tableOf, type Game } from './game.js';

export function withShare(game: Game, module: GameModule): Game {
  const daily = game.setup.daily!;
  const lines = module.daily!.share(tableOf(game), seatedPeople(game)[0]!);
  return {
    ...game,
    setup: { ...game.setup, daily: { ...daily, share: `${module.messages.en.name} ${daily.date}\n${lines}` } },
  };
}
