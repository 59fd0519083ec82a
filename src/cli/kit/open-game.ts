import { loadDictionaries, openDictionaries } from '../../core/service/dictionaries/index.js';
import { builtInLessons, lessonsBeside, teachBuiltIn } from '../../core/service/lessons.js';
import { fileOf, loadGames } from '../../core/service/load-games.js';
import { loadMessages } from '../../core/service/messages.js';
import type { Surroundings } from '../../game-kit/trials/playout.js';
import { BUILT_IN_GAMES } from '../../games/built-in.js';
import type { GameModule } from '../../games/module.js';
import { SettingError } from '../environment.js';

/** A built-in game by its type, or a user's own, with the dictionaries and messages that the service would give it. */
export async function openGame(name: string): Promise<Surroundings & { rules: GameModule; lessonsFile: string }> {
  try {
    const builtIn = BUILT_IN_GAMES.find(({ type }) => type === name);
    const rules = builtIn ? teachBuiltIn(builtIn) : (await loadGames([name]))[0]!;
    const lessonsFile = builtIn ? builtInLessons(name) : lessonsBeside(fileOf(name));
    const dictionaries = openDictionaries(loadDictionaries(process.env.PARLOR_WORDS_DIR || undefined));
    return { rules, lessonsFile, dictionaries, messages: loadMessages({ modules: [rules] }).tableOf('en').messages };
  } catch (error) {
    throw new SettingError('error:', (error as Error).message);
  }
}
