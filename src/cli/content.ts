import { MessageError } from '../core/render/messages/index.js';
import { loadDictionaries, openDictionaries, type SharedDictionaries } from '../core/service/dictionaries/index.js';
import type { ServiceParts } from '../core/service/index.js';
import { loadMessages } from '../core/service/messages.js';
import { loadCatalog } from '../core/service/modules/catalog.js';
import { SettingError } from './environment.js';
import type { Settings } from './settings.js';

function readDictionaries(wordsDir: string | undefined): SharedDictionaries {
  try {
    return loadDictionaries(wordsDir);
  } catch (error) {
    throw wordsDir === undefined
      ? error
      : new SettingError('PARLOR_WORDS_DIR', `cannot be used: ${(error as Error).message}`);
  }
}

/** The games, dictionaries and languages: the built-in ones and the operator's. A bad one throws a `SettingError`. */
export async function loadContent({
  wordsDir,
  games,
  messagesDir,
}: Pick<Settings, 'wordsDir' | 'games' | 'messagesDir'>): Promise<
  Pick<ServiceParts, 'dictionaries' | 'catalog' | 'messages'>
> {
  const dictionaries = readDictionaries(wordsDir);
  const catalog = await loadCatalog(games, Object.keys(openDictionaries(dictionaries))).catch((error: Error) => {
    throw new SettingError('PARLOR_GAMES', error.message);
  });
  try {
    return { dictionaries, catalog, messages: loadMessages(catalog, messagesDir) };
  } catch (error) {
    if (!(error instanceof MessageError)) throw error;
    throw new SettingError(
      messagesDir === undefined ? 'PARLOR_GAMES' : 'PARLOR_MESSAGES_DIR',
      `cannot be used: ${error.message}`,
    );
  }
}
