import { loadContent } from '../content.js';
import { Environment } from '../environment.js';
import { readGameSpecifiers } from '../settings.js';

export async function printMessages(locale: string): Promise<void> {
  const environment = new Environment(process.env);
  const { messages } = await loadContent({
    games: readGameSpecifiers(environment),
    messagesDir: environment.text('PARLOR_MESSAGES_DIR'),
    wordsDir: environment.text('PARLOR_WORDS_DIR'),
  });
  console.log(JSON.stringify(messages.tableOf(locale).messages, null, 2));
}
