import type { Command } from 'commander';
import type { PlayOptions } from './index.js';

const EXAMPLES = `
Examples:
  parlor play                              choose from a list
  parlor play gomoku hard 13 renju         a level and the game's options
  parlor play tictactoe second             let the computer open
  parlor play battle ru --friend Boris     two at one keyboard
  parlor play words seats=4 easy           you and three computers`;

const collect = (value: string, earlier: string[] = []): string[] => [...earlier, value];

export function addPlayCommand(program: Command): void {
  program
    .command('play')
    .description('play in this terminal, against the computer or a friend')
    .argument('[game]', 'such as gomoku, four, words or guess')
    .argument('[settings...]', "a level, vs, second and the game's options, as in a chat")
    .option('--name <name>', 'your name and player id (default: your login)')
    .option('--friend <name>', 'play this person at the same keyboard; repeat it for more', collect)
    .option('--url <url>', 'use a running service, with the key in PARLOR_API_KEY (default: PARLOR_URL)')
    .option('--locale <tag>', 'the language (default: LC_ALL, LC_MESSAGES or LANG)')
    .option('--seed <text>', 'make the game repeatable, and unranked')
    .addHelpText('after', EXAMPLES)
    .action(async (game: string | undefined, settings: string[], options: PlayOptions) => {
      const { runPlay } = await import('./index.js');
      await runPlay(game, { ...options, settings });
    });
}

export function addMessagesCommand(program: Command): void {
  program
    .command('messages')
    .description("print all of a language's messages, to start a file for PARLOR_MESSAGES_DIR from")
    .argument('[locale]', 'such as en, ru or zh', 'en')
    .action(async (locale: string) => (await import('./print-messages.js')).printMessages(locale));
}
