export const TIERS = ['common', 'known', 'rare'] as const;
export type Tier = (typeof TIERS)[number];

/** No longer word is kept, and no longer source is taken. */
export const LONGEST_WORD = 40;

const REFUSALS = [undefined, 'denied', 'abbreviation', 'name'] as const;

/** A word list's record of one spelling. */
export interface Entry {
  tier: Tier;
  /** Among the first words that come to mind. */
  basic?: boolean;
  /** People may play it, but the service never brings it up. */
  offensive?: boolean;
  /** Set on a non-word that is listed only so that its refusal can give a reason. */
  refused?: (typeof REFUSALS)[number];
}

const TIER_BITS = 0b11;
const OFFENSIVE = 1 << 2;
const REFUSAL_SHIFT = 3;
const BASIC = 1 << 5;

export function packEntry({ tier, basic, offensive, refused }: Entry): number {
  const refusal = REFUSALS.indexOf(refused) << REFUSAL_SHIFT;
  return TIERS.indexOf(tier) | (basic ? BASIC : 0) | (offensive ? OFFENSIVE : 0) | refusal;
}

export function unpackEntry(packed: number): Entry {
  return {
    tier: TIERS[packed & TIER_BITS]!,
    basic: (packed & BASIC) !== 0,
    offensive: (packed & OFFENSIVE) !== 0,
    refused: REFUSALS[(packed >> REFUSAL_SHIFT) & 0b11],
  };
}

/** The tier's place in `TIERS`, or more than any tier's for a word that may not be shown. */
export const obscurity = (packed: number): number => packed & ~BASIC;
