#!/usr/bin/env node
import { readFileSync } from 'node:fs';
import { Command } from 'commander';
import { packageFile } from '../package-files.js';
import { loadEnvFile } from './env-file.js';
import { SettingError } from './environment.js';
import { addKitCommands } from './kit/commands.js';
import { addMessagesCommand, addPlayCommand } from './play/command.js';
import { addReviewCommand } from './review/command.js';
import { addTransferCommands } from './transfer/command.js';

const { version, description } = JSON.parse(readFileSync(packageFile('package.json'), 'utf8')) as Record<
  string,
  string
>;
const program = new Command('parlor').description(description!).version(version!);

// Each command loads only its own code, so that a tournament manager's engine starts at once.
program
  .command('serve')
  .description('run the service; its settings are environment variables, such as PORT and REDIS_URL')
  .action(async () => (await import('./serve.js')).serve());
addPlayCommand(program);
addMessagesCommand(program);
addKitCommands(program);
addTransferCommands(program);
addReviewCommand(program);
program
  .command('engine')
  .description('play Gomoku over the Gomocup (Piskvork) protocol on standard input and output')
  .action(async () => (await import('./engine/index.js')).runEngine());

try {
  loadEnvFile();
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof SettingError)) throw error;
  console.error(error.message);
  process.exit(1);
}
