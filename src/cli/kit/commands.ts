import { type Command, InvalidArgumentError } from 'commander';
import type { CheckGameFlags } from './check-game.js';
import type { FitDialFlags } from './fit-dial.js';
import type { TrainGameFlags } from './train-game.js';

function count(text: string): number {
  if (!/^[1-9]\d{0,6}$/.test(text)) throw new InvalidArgumentError('It must be a whole number above 0.');
  return Number(text);
}

function percent(text: string): number {
  if (!/^\d\d?$/.test(text)) throw new InvalidArgumentError('It must be a whole number from 0 to 99.');
  return Number(text);
}

function minutes(text: string): number {
  if (!/^\d{0,4}\.?\d+$/.test(text) || !(Number(text) > 0 && Number(text) <= 9999))
    throw new InvalidArgumentError('It must be a number above 0 and up to 9999, such as 10 or 0.5.');
  return Number(text);
}

function jsonObject(text: string): object {
  try {
    if (text.trimStart().startsWith('{')) return JSON.parse(text) as object;
  } catch {
    // Refused below.
  }
  throw new InvalidArgumentError('It must be a JSON object, such as {"size":6}.');
}

const GAME = 'a file, folder or package, or the type of a built-in game';

/** The commands for those who write a game. */
export function addKitCommands(program: Command): void {
  program
    .command('check-game')
    .description('play random games of a game module, and say which rule of the interface it breaks')
    .argument('<game>', GAME)
    .option('--games <count>', 'how many to play', count, 40)
    .option('--seed <seed>', 'play only the game that has this seed')
    .action(async (game: string, flags: CheckGameFlags) => (await import('./check-game.js')).checkGame(game, flags));
  program
    .command('train-game')
    .description('make the general computer stronger at a game by self-play, and save what it learnt beside the game')
    .argument('<game>', GAME)
    .option('--minutes <minutes>', 'how long to train; another run goes on from this one', minutes, 10)
    .option('--seats <count>', 'the seats to train for; by default two, or the nearest that the game allows', count)
    .option('--options <json>', "the game's options to train for; by default the usual ones", jsonObject)
    .action(async (game: string, flags: TrainGameFlags) => (await import('./train-game.js')).trainGame(game, flags));
  program
    .command('fit-dial')
    .description("fit an Elo scale to matches between the settings of a game's dial and its levels")
    .argument('<game>', GAME)
    .option('--for <name>', "only this one of the dial's fittedFor")
    .option('--games <count>', 'games for each scale (4000), or with --check for each pair (400)', count)
    .option('--taper <times>', 'give the dear top of the scale so many times fewer games than the bottom', count, 1)
    .option('--taper-from <percent>', 'with --taper: start to thin the games out only this far up the scale', percent)
    .option(
      '--out <file>',
      'write the scale to this .ts or .js file after each tenth of the games, and keep the others that it has',
    )
    .option('--check', 'fit nothing, and check that 200 points more take 76% of the points, within 8')
    .option(
      '--at <ratings...>',
      'with --check: the lower rating of each pair; by default they cover the scale',
      (text, all: number[] = []) => [...all, count(text)],
    )
    .option('--think-ms <ms>', 'what master may think, counted in positions', count, 500)
    .option('--seed <seed>', 'the same seed gives the same games', 'dial')
    .action(async (game: string, flags: FitDialFlags) => (await import('./fit-dial.js')).fitOrCheckDial(game, flags));
}
