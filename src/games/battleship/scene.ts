import type { Scene } from '../../game-kit/index.js';

export const scene = (): Scene => ({ parts: [] });
