import { tagsIn, variantNamedIn } from '../../core/play/records/record.js';
import type { Game, GameType } from '../types.js';

/** The players and the result of an SGF file, as it writes them. The game that is made from a record has neither. */
export type Credits = Partial<Record<(typeof CREDITS)[number], string>>;

export interface RecordFile {
  /** Absent if the file does not say its rules. */
  gameType?: GameType;
  options: Record<string, string>;
  hasSize: boolean;
  credits: Credits;
}

const CREDITS = ['PB', 'PW', 'RE'] as const;
const PROPERTY = /\b([A-Z]{1,2})\s*\[((?:[^\\\]]|\\[^]?)*)(?:\]|$)/g;
/** Gomocup's archives close with the result and the rules. */
const CLOSING_LINE = /^-?\d+, *(\p{L}.*)$/mu;

export const unescaped = (value: string): string => value.replace(/\\([^])/g, '$1');

/** What a record says of itself. The service reads its moves. */
export function describeRecord(text: string, boards: readonly GameType[]): RecordFile {
  const { game, ...options } = tagsIn(text);
  const sgf = Object.fromEntries([...text.matchAll(PROPERTY)].map(([, name, value]) => [name!, value!]).reverse());
  const isPsq = /^\s*piskvor/i.test(text);
  const rules = (isPsq ? CLOSING_LINE.exec(text)?.[1] : (sgf.RU ?? game))?.trim() ?? '';
  const isVariant = variantNamedIn(rules) !== undefined || /^\d$/.test(rules);
  return {
    gameType:
      boards.find(({ type }) => type === rules) ??
      boards.find(({ options: specs }) => isVariant && specs.some(({ name }) => name === 'variant')),
    options,
    hasSize: isPsq || sgf.SZ !== undefined,
    credits: Object.fromEntries(CREDITS.map((name) => [name, sgf[name]])),
  };
}

/** The service's record, with whatever it needs to open as the same game. `credits` are those of an opened file. */
export function completeRecord(
  text: string,
  format: string,
  game: Game,
  gameType: GameType,
  credits?: Credits,
): string {
  const { type, options, result } = game;
  if (format === 'psq') return `${text}${(result?.winner ?? -1) + 1},${options.variant ?? type}\n`;
  if (format === 'sgf') {
    if (!credits) return text;
    const own = CREDITS.map((name) => (credits[name] === undefined ? '' : `${name}[${credits[name]}]`)).join('');
    return text.replace(PROPERTY, (whole, name: string) =>
      name === 'DT' ? own : CREDITS.some((each) => each === name) ? '' : whole,
    );
  }
  // After Swap2 a record has the stones alone, as in a free opening.
  const rules = gameType.options.filter(({ name }) => name !== 'opening' && options[name] !== undefined);
  return [`[Game "${type}"]`, ...rules.map(({ name }) => `[${name} "${options[name]}"]`), text, ''].join('\n');
}
