import type { Card } from './cards.js';

/** The strengths of FIDE's colour preferences. Moving first stands for White. */
export const [MILD, STRONG, ABSOLUTE] = [1, 2, 3];

export const balanceOf = ({ firsts }: Card): number => firsts.reduce((sum, first) => sum + (first ? 1 : -1), 0);

/** A strength: positive to move first, negative to move second, and 0 before any game. */
export function preferenceOf(card: Card): number {
  const [balance, last, beforeLast] = [balanceOf(card), card.firsts.at(-1), card.firsts.at(-2)];
  if (last === undefined) return 0;
  if (Math.abs(balance) >= 2) return -Math.sign(balance) * ABSOLUTE;
  if (last === beforeLast) return last ? -ABSOLUTE : ABSOLUTE;
  return -balance * STRONG || (last ? -MILD : MILD);
}

/** The strength of the preference that must be denied if the two meet, or 0. */
export const clashOf = (one: number, other: number): number =>
  one * other > 0 ? Math.min(Math.abs(one), Math.abs(other)) : 0;

/** Whether the higher ranked of a pair moves first, or `undefined` if neither has a preference. */
export function higherMovesFirst(higher: Card, lower: Card): boolean | undefined {
  const [own, other] = [preferenceOf(higher), preferenceOf(lower)];
  if (own !== other) return own > other;
  if (own === 0) return undefined;
  if (balanceOf(higher) !== balanceOf(lower)) return balanceOf(higher) < balanceOf(lower);
  for (let back = 1; back <= Math.min(higher.firsts.length, lower.firsts.length); back++)
    if (higher.firsts.at(-back) !== lower.firsts.at(-back)) return lower.firsts.at(-back);
  return own > 0;
}
