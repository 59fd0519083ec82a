import type { OptionSpec, Seat } from '../module.js';

export const VARIANTS = ['freestyle', 'standard', 'renju'] as const;
export type Variant = (typeof VARIANTS)[number];

export interface GomokuOptions {
  size: number;
  variant: Variant;
  opening?: 'swap2';
}

export const MIN_SIZE = 5;
export const MAX_SIZE = 26;
export const DEFAULT_OPTIONS: GomokuOptions = { size: 15, variant: 'freestyle' };

export const OPTION_SPECS: readonly OptionSpec[] = [
  {
    name: 'size',
    description: 'Cells along each side of the board.',
    type: 'integer',
    default: DEFAULT_OPTIONS.size,
    minimum: MIN_SIZE,
    maximum: MAX_SIZE,
    splitsLeaderboards: true,
  },
  {
    name: 'variant',
    description:
      'In freestyle five or more in a row win, in standard exactly five. In renju black may not make a double three, a double four or an overline.',
    type: 'string',
    default: DEFAULT_OPTIONS.variant,
    values: VARIANTS,
    splitsLeaderboards: true,
  },
  {
    name: 'opening',
    description: 'With swap2 the first seat places three stones, and the other chooses a colour or adds two more.',
    type: 'string',
    default: 'free',
    values: ['free', 'swap2'],
  },
];

/** Whether an unbroken run of this length wins for the seat. */
export function runWins(length: number, seat: Seat, variant: Variant): boolean {
  const overlineWins = variant === 'freestyle' || (variant === 'renju' && seat === 1);
  return overlineWins ? length >= 5 : length === 5;
}
