import { BUILT_IN_GAMES } from '../../games/built-in.js';
import type { GameModule } from '../../games/module.js';
import type { Dictionaries } from '../../games/words/dictionary.js';
import { loadDictionaries, openDictionaries } from '../../service/dictionaries/index.js';
import { loadGames } from '../../service/load-games.js';
import { SettingError } from '../environment.js';

/** A built-in game by its type, or a user's own, with the dictionaries that the service would give it. */
export async function openGame(name: string): Promise<{ rules: GameModule; dictionaries: Dictionaries }> {
  try {
    const rules = BUILT_IN_GAMES.find(({ type }) => type === name) ?? (await loadGames([name]))[0]!;
    return { rules, dictionaries: openDictionaries(loadDictionaries(process.env.PARLOR_WORDS_DIR || undefined)) };
  } catch (error) {
    throw new SettingError('Parlor', (error as Error).message);
  }
}
