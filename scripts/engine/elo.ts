const Z_95 = 1.96;

export const eloOf = (share: number): number => 400 * Math.log10(share / (1 - share));

export interface Standing {
  share: number;
  low: number;
  high: number;
}

/**
 * The share of the points with its 95% Wilson interval, from the share in each pair of games. The two games of an
 * opening are not independent, so their spread sets how many games they are worth.
 */
export function standingOf(pairShares: readonly number[]): Standing {
  const pairs = pairShares.length;
  const share = pairShares.reduce((sum, each) => sum + each, 0) / pairs;
  const variance = pairShares.reduce((sum, each) => sum + (each - share) ** 2, 0) / pairs;
  const games = variance > 0 ? (pairs * share * (1 - share)) / variance : 2 * pairs;
  const pull = Z_95 ** 2 / games;
  const centre = (share + pull / 2) / (1 + pull);
  const spread = Math.sqrt(pull * share * (1 - share) + pull ** 2 / 4) / (1 + pull);
  return { share, low: share === 0 ? 0 : centre - spread, high: share === 1 ? 1 : centre + spread };
}
