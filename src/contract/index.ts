import type { components } from './openapi.generated.js';

export type { operations, paths } from './openapi.generated.js';

/** A schema of the contract by its name: `Schema<'Game'>`. */
export type Schema<Name extends keyof components['schemas']> = components['schemas'][Name];

/** A game as one seat, or a spectator, is shown it. */
export type GameView = Schema<'Game'>;
