import { BUILT_IN_GAMES } from '../../games/built-in.js';
import { loadGames } from '../../service/load-games.js';
import { loadMessages } from '../../service/messages.js';
import { SettingError } from '../environment.js';

export async function printMessages(locale: string): Promise<void> {
  const { PARLOR_GAMES = '', PARLOR_MESSAGES_DIR } = process.env;
  const own = await loadGames(PARLOR_GAMES.split(',').flatMap((name) => name.trim() || [])).catch((error: Error) => {
    throw new SettingError('PARLOR_GAMES', error.message);
  });
  const messages = loadMessages({ modules: [...BUILT_IN_GAMES, ...own] }, PARLOR_MESSAGES_DIR);
  console.log(JSON.stringify(messages.tableOf(locale).messages, null, 2));
}
