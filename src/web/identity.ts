import { recall, remember } from './storage.js';

export interface Identity {
  id: string;
  name: string;
}

export const NAME_LENGTH = 64;

/** Who this browser is on the leaderboards, once it has given a name. */
export const knownIdentity = (): Identity | undefined => recall<Identity>('identity');

/** A browser keeps its id when its name changes. */
export function identifyAs(name: string): Identity {
  // Not randomUUID, which a page reached over plain HTTP on a home network lacks.
  const freshId = `web-${[...crypto.getRandomValues(new Uint32Array(3))].map((part) => part.toString(36)).join('')}`;
  const identity = { id: knownIdentity()?.id ?? freshId, name };
  remember('identity', identity);
  return identity;
}
