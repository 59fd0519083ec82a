import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { checkRung, fitDial, rungsOf } from '../../game-kit/trials/dial-matches.js';
import { type Arena, cpuMs, describeScore } from '../../game-kit/trials/match.js';
import { ratingRange } from '../../games/dial.js';
import type { DialScale } from '../../games/module.js';
import { SettingError } from '../environment.js';
import { openGame } from './open-game.js';

export interface FitDialFlags {
  for?: string;
  games?: number;
  out?: string;
  check?: boolean;
  at?: number[];
  taper: number;
  taperFrom?: number;
  thinkMs: number;
  seed: string;
}

type Scales = Record<string, DialScale>;

const FIT_GAMES = 4000;
const CHECK_GAMES = 400;
const SCALE_LINE = /^ {2}(".*?"): (\{.*\}),$/gm;

/** One line a scale, so that the file can be read back without running it. */
function sourceOf(scales: Scales, type: string, typed: boolean): string {
  const lines = Object.entries(scales).map(([name, scale]) => `  ${JSON.stringify(name)}: ${JSON.stringify(scale)},\n`);
  return `// Fitted for ${type} by \`parlor fit-dial\`.\nexport const SCALES = {\n${lines.join('')}}${typed ? ' as const' : ''};\n`;
}

function scalesIn(file: string | undefined): Scales {
  const lines = file && existsSync(file) ? [...readFileSync(file, 'utf8').matchAll(SCALE_LINE)] : [];
  return Object.fromEntries(lines.map(([, name, scale]) => [JSON.parse(name!), JSON.parse(scale!)]));
}

function fit(name: string, arena: Arena, { games = FIT_GAMES, taper, taperFrom, seed, out }: FitDialFlags): void {
  let source = '';
  for (const { scale, played } of fitDial(arena, { games, taper, taperFrom, seed })) {
    const { min, max } = ratingRange(scale);
    const levels = Object.entries(scale.levels).map((entry) => entry.join(' '));
    console.error(
      `${name}, ${played} games, ${Math.round(cpuMs() / 1000)} s of CPU: ${min} to ${max}; ${levels.join(', ')}`,
    );
    source = sourceOf({ ...scalesIn(out), [name]: scale }, arena.rules.type, out?.endsWith('.ts') ?? false);
    if (out) writeFileSync(out, source);
  }
  if (!out) process.stdout.write(source);
}

function check(name: string, arena: Arena, { games = CHECK_GAMES, at, seed }: FitDialFlags): void {
  const scale = arena.rules.dial!.scale(arena.options);
  for (const rating of at ?? rungsOf(scale)) {
    const { low, high, score, holds, moveMs } = checkRung(arena, scale, rating, games, seed);
    console.log(
      `${holds ? 'ok    ' : 'MISSED'} ${name}: ${high} against ${low} ${describeScore(score)}, ${moveMs.toFixed(2)} ms a move`,
    );
    if (!holds) process.exitCode = 1;
  }
}

export async function fitOrCheckDial(game: string, flags: FitDialFlags): Promise<void> {
  const { rules, dictionaries } = await openGame(game);
  const { type, dial, seats } = rules;
  if (!dial) throw new SettingError(type, 'has no dial to fit');
  if (!rules.turn || seats.min > 2 || seats.max < 2)
    throw new SettingError(type, 'must let two seats play in turn, for matches');
  const variants = Object.entries(dial.fittedFor ?? { default: {} });
  const chosen = variants.filter(([name]) => name === (flags.for ?? name));
  if (chosen.length === 0)
    throw new SettingError('--for', `must be one of ${variants.map(([name]) => name).join(', ')}`);

  for (const [name, given] of chosen) {
    const options = rules.resolveOptions(given, dictionaries);
    const arena = { rules, options, dictionaries, thinkMs: flags.thinkMs, repeatable: true, balanced: true };
    (flags.check ? check : fit)(name, arena, flags);
  }
}
