import type { Feature } from '../../core/feature.js';
import { seasonTitlesOf } from '../seasons/index.js';
import { tournamentTitlesOf } from '../tournaments/index.js';

const MOST_TITLES = 100;

export const titles: Feature = {
  async describePlayer(_context, store, playerId) {
    const won = await Promise.all([tournamentTitlesOf(store, playerId), seasonTitlesOf(store, playerId)]);
    return {
      titles: won
        .flat()
        .sort((one, other) => other.at.localeCompare(one.at))
        .slice(0, MOST_TITLES),
    };
  },
  // Tournaments and seasons keep what is shown here.
  erasePlayer: null,
  moveRoom: null,
};
