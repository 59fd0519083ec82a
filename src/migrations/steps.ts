import { allGamesWins } from './all-games-wins.js';
import { communities } from './communities.js';
import { firstSeason } from './first-season.js';
import { historySince } from './history-since.js';
import { oneDueSet } from './one-due-set.js';
import { rankingKeys } from './ranking-keys.js';
import { ratingOpponents } from './rating-opponents.js';
import { settledRatings } from './settled-ratings.js';
import type { Migration } from './step.js';

/** In the order in which they run. Add a new one at the end. */
export const STEPS: readonly Migration[] = [
  allGamesWins,
  rankingKeys,
  oneDueSet,
  ratingOpponents,
  settledRatings,
  historySince,
  firstSeason,
  communities,
];
