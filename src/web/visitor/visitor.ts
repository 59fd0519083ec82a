import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import { connect, tolerating, type Api } from '../net/api.js';
import { useStored } from '../storage.js';
import type { GameType } from '../types.js';
import { identifyAs, type Person } from './people.js';

/** This browser's identity. */
export interface Visitor {
  /** The service is `open` to anybody, or it has keys: then the browser holds a `player`'s token, or is a `stranger`. */
  standing: 'open' | 'player' | 'stranger';
  token?: string;
  /** The browser's player token has expired or been revoked. */
  lapsed?: boolean;
  api: Api;
  /** Empty for a stranger. */
  gameTypes: GameType[];
  /** The token's player or, on an open service, whoever last gave a name. */
  person?: Person;
}

/** The player whose token it is, if the service accepts it. */
export async function holderOf(token: string | undefined): Promise<Person | undefined> {
  const me = token === undefined ? undefined : await connect(token).me().catch(tolerating('unauthorized', 'banned'));
  return me?.id === undefined ? undefined : { id: me.id, name: me.name ?? undefined };
}

export async function loadVisitor(token: string | undefined): Promise<Visitor> {
  const person = await holderOf(token);
  if (person) {
    const api = connect(token);
    return { standing: 'player', token, api, gameTypes: await api.gameTypes(), person };
  }
  const api = connect();
  const gameTypes = await api.gameTypes().catch(tolerating('unauthorized'));
  return gameTypes
    ? { standing: 'open', api, gameTypes }
    : { standing: 'stranger', lapsed: Boolean(token), api, gameTypes: [] };
}

export const VisitorContext = createContext<Visitor | null>(null);

export function useVisitor(): Visitor {
  const visitor = useContext(VisitorContext)!;
  const named = useStored<Person>('identity');
  return visitor.standing === 'open' ? { ...visitor, person: named } : visitor;
}

/** The person who acts, given what a form's name field holds. `undefined` is a guest. */
export const personOf = (visitor: Visitor, typedName: string): Person | undefined =>
  visitor.standing === 'open' ? identifyAs(typedName) : visitor.person;
