import { dailyHooks } from './dailies/feature.js';
import { fairPlayHooks } from './fair-play/feature.js';
import type { Hooks } from './feature.js';
import { leaderboardHooks } from './leaderboards/feature.js';
import { moderationHooks } from './moderation/feature.js';
import { seekHooks } from './seeks/feature.js';
import { tournamentHooks } from './tournaments/feature.js';

/** Hooks run in this order. */
export const FEATURES: readonly Hooks[] = [
  moderationHooks,
  fairPlayHooks,
  leaderboardHooks,
  dailyHooks,
  tournamentHooks,
  seekHooks,
];
