import { dailyHooks } from './dailies/index.js';
import { fairPlayHooks } from './fair-play/index.js';
import type { Hooks } from '../core/feature.js';
import { leaderboardHooks } from './leaderboards/index.js';
import { moderationHooks } from './moderation/index.js';
import { seekHooks } from './seeks/index.js';
import { tournamentHooks } from './tournaments/index.js';

/** Hooks run in this order. */
export const FEATURES: readonly Hooks[] = [
  moderationHooks,
  fairPlayHooks,
  leaderboardHooks,
  dailyHooks,
  tournamentHooks,
  seekHooks,
];
