import type { Feature } from '../core/feature.js';
import * as list from '../features/index.js';

/** In no order that a hook may rely on. */
export const FEATURES: readonly Feature[] = Object.values(list);
