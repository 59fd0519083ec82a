import { BUILT_IN_GAMES } from '../../../games/built-in.js';
import { Catalog } from '../../../games/catalog.js';
import { teachBuiltIn } from '../lessons.js';
import { loadGames } from '../load-games.js';
import { guarded } from './guard.js';

/** The built-in games and the user's own, which `specifiers` name. */
export async function loadCatalog(specifiers: readonly string[], languages: readonly string[]): Promise<Catalog> {
  return new Catalog([...BUILT_IN_GAMES.map(teachBuiltIn), ...(await loadGames(specifiers)).map(guarded)], languages);
}

export const isBuiltIn = (type: string): boolean => BUILT_IN_GAMES.some((module) => module.type === type);
