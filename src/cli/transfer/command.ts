import type { Command } from 'commander';

export function addTransferCommands(program: Command): void {
  program
    .command('export')
    .argument('<file>')
    .description('write all the data of the store that the settings name to a file')
    .action(async (file: string) => (await import('./index.js')).runExport(file));
  program
    .command('import')
    .argument('<file>')
    .description('fill the empty store that the settings name from an export')
    .action(async (file: string) => (await import('./index.js')).runImport(file));
}
