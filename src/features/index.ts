// The one list of features. Each may use only those above it.
export { moderation } from './moderation/index.js';
export { fairPlay } from './fair-play/index.js';
export { leaderboards } from './leaderboards/index.js';
export { dailies } from './dailies/index.js';
export { tournaments } from './tournaments/index.js';
export { seeks } from './seeks/index.js';
export { history } from './history/index.js';
export { reviews } from './reviews/index.js';
export { puzzles } from './puzzles/index.js';
export { bots } from './bots/index.js';
