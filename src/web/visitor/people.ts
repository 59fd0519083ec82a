import { randomId } from '../random-id.js';
import { recall, remember } from '../storage.js';

export interface Person {
  id: string;
  name?: string;
}

export const NAME_LENGTH = 64;
const PEOPLE_KEPT = 20;
const ID_PREFIX = 'web-';

/** Whether some browser made this player up, and so is the one that plays for them. */
export const isOfABrowser = (id: string | undefined): boolean => Boolean(id?.startsWith(ID_PREFIX));

/** Everybody who has given a name in this browser, the latest first. */
export function knownPeople(): Person[] {
  const latest = recall<Person | null>('identity');
  const others = (recall<Person[]>('people') ?? []).filter(({ id }) => id !== latest?.id);
  return latest ? [latest, ...others] : others;
}

/** Each name is a person of their own, so that two who share a browser keep their own records. No name is a guest. */
export function identifyAs(typed: string): Person | undefined {
  const name = typed.trim();
  const people = knownPeople();
  const known = people.find((person) => person.name?.toLowerCase() === name.toLowerCase());
  const person = name ? { id: known?.id ?? ID_PREFIX + randomId(), name } : undefined;
  remember('people', people.slice(0, PEOPLE_KEPT));
  remember('identity', person);
  return person;
}
