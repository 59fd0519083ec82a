import { unwrap, type ParlorClient } from '../../client/index.js';
import type { Schema } from '../../contract/index.js';
import { CORE_COMMANDS } from '../../core/chat/commands/index.js';
import { Vocabulary } from '../../core/chat/reading/vocabulary.js';
import { Messages, type Speaker } from '../../core/render/messages/index.js';
import { translatedIn } from '../../core/render/messages/speaker.js';
import { Catalog } from '../../games/catalog.js';
import type { GameModule } from '../../games/module.js';

/** A service, with what it has told of its games and languages. */
export interface Host {
  client: ParlorClient;
  gameTypes: readonly Schema<'GameTypeInfo'>[];
  vocabulary: Vocabulary;
  speaker: Speaker;
}

/** As much of a module as reading a command needs: it asks only whether a game has each ability, and calls none. */
export function outlineOf(info: Schema<'GameTypeInfo'>): GameModule {
  const { type, seats, options, actions, levels, ratings, turns } = info;
  const abilities = { choose: levels.length > 0, dial: ratings, turn: turns === 'ordered', timer: turns === 'free' };
  return { type, seats, options, actions, messages: {}, ...abilities } as unknown as GameModule;
}

export async function meetHost(client: ParlorClient, locale: string | undefined): Promise<Host> {
  const tableOf = (each: string): Promise<Schema<'MessageTable'>> =>
    unwrap(client.GET('/v1/messages/{locale}', { params: { path: { locale: each } } }));
  const [{ gameTypes }, english] = await Promise.all([unwrap(client.GET('/v1/game-types')), tableOf('en')]);
  // Commands are understood in every language, whichever is spoken.
  const others = await Promise.all(english.locales.slice(1).map((each) => tableOf(each.locale)));
  const layers = [english, ...others].map((served) => ({ locale: served.locale, table: translatedIn(served) }));
  const catalog = new Catalog(gameTypes.map(outlineOf), []);
  const messages = new Messages(layers, catalog.modules);
  return {
    client,
    gameTypes,
    vocabulary: new Vocabulary(messages, catalog, CORE_COMMANDS),
    speaker: messages.speakerFor(locale),
  };
}
