import { runInNewContext } from 'node:vm';
import { Playout } from '../../game-kit/trials/playout.js';
import { openGame } from './open-game.js';

export interface CheckGameFlags {
  games: number;
  seed?: string;
}

const SECONDS_A_GAME = 60;

/** The time limit of `vm` also stops a loop that never yields. */
function faultWithinTime(playout: Playout): string | undefined {
  try {
    return runInNewContext('playout.fault()', { playout }, { timeout: SECONDS_A_GAME * 1000 });
  } catch {
    return `the game took over ${SECONDS_A_GAME} seconds, and was stopped in ${playout.doing}.`;
  }
}

export async function checkGame(name: string, flags: CheckGameFlags): Promise<void> {
  const { rules, ...surroundings } = await openGame(name);
  const seeds = flags.seed === undefined ? Array.from({ length: flags.games }, (_, at) => `${at + 1}`) : [flags.seed];
  let moves = 0;
  for (const seed of seeds) {
    const playout = new Playout(rules, surroundings, seed);
    const fault = faultWithinTime(playout);
    if (fault) {
      console.error(`${rules.type} fails with seed ${seed}: ${fault}\n${playout.story()}`);
      console.error(`Play it again with: parlor check-game ${name} --seed ${seed}`);
      process.exitCode = 1;
      return;
    }
    moves += playout.tables.at(-1)!.moves.length;
  }
  console.log(`${rules.type} keeps the rules of the interface. Games: ${seeds.length}. Moves: ${moves}.`);
}
