import { spawn } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
import type { Step } from '../../../src/game-kit/computer/rules.js';
import type { Rival } from './duel.js';

const COLOURS = ['black', 'white'];
const MS_A_TICK = 10;

/** Debian's `gtp-rhino`, which also checks our rules: it must take every move, and agree on the winner. */
export function grhino(program: string, level: number): Rival & { close(): void } {
  const child = spawn(program, [`--level=${level}`], { stdio: ['pipe', 'pipe', 'inherit'] });
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  async function ask(command: string): Promise<string> {
    child.stdin.write(`${command}\n`);
    let line: string | undefined = '';
    while (line === '') line = (await lines.next()).value as string | undefined;
    if (!line?.startsWith('=')) throw new Error(`GRhino answers "${command}" with "${line}".`);
    return line.slice(1).trim().toLowerCase();
  }
  let told = 0;
  async function catchUp({ table }: Step): Promise<void> {
    if (told === 0) for (const command of ['boardsize 8', 'clear_board']) await ask(command);
    for (const { seat, move } of table.moves.slice(told)) await ask(`play ${COLOURS[seat]} ${move}`);
    told = table.moves.length;
  }
  return {
    name: `GRhino level ${level}`,
    async choose(step) {
      await catchUp(step);
      told++;
      return ask(`genmove ${COLOURS[step.seat]}`);
    },
    async check(step) {
      await catchUp(step);
      told = 0;
      const score = await ask('final_score');
      if (['b', 'w'].indexOf(score[0]!) !== step.result!.indexOf(1)) throw new Error(`GRhino's score is ${score}.`);
    },
    cpuMs() {
      const [user, system] = readFileSync(`/proc/${child.pid}/stat`, 'utf8').split(' ').slice(13, 15).map(Number);
      return (user! + system!) * MS_A_TICK;
    },
    close: () => child.stdin.end('quit\n'),
  };
}
