import { type Command, InvalidArgumentError, Option } from 'commander';
import type { ReviewFlags } from './index.js';

function wholeNumber(text: string): number {
  if (!/^[1-9]\d{0,4}$/.test(text)) throw new InvalidArgumentError('It must be a whole number from 1 to 99999.');
  return Number(text);
}

export function addReviewCommand(program: Command): void {
  program
    .command('review')
    .description("print each move's win chance, and the mistakes")
    .argument('<file>', 'a psq or SGF file, or a list of moves; - reads standard input')
    .option('--game <type>', 'a board game', 'gomoku')
    .option('--size <cells>', "the board's size, where the file does not give it", wholeNumber)
    .option('--variant <name>', 'the rules, where the file does not give them')
    .addOption(new Option('--notation <name>', 'read pairs of numbers as x,y from 0').choices(['gomocup']))
    .option('--think-ms <ms>', 'for each position', wholeNumber, 200)
    .action(async (file: string, flags: ReviewFlags) => (await import('./index.js')).review(file, flags));
}
