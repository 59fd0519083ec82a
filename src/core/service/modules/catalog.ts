import { BUILT_IN_GAMES, REPLACEABLE_GAMES } from '../../../games/built-in.js';
import { Catalog } from '../../../games/catalog.js';
import type { GameMessages, GameModule } from '../../../games/module.js';
import { fold } from '../../render/messages/index.js';
import { splitList } from '../../render/messages/speaker.js';
import { teachBuiltIn } from '../lessons.js';
import { loadGames } from '../load-games.js';
import { guarded } from './guard.js';

const spellingsOf = (type: string): string[] => [type, type.replaceAll('-', '')];
const commandsIn = ({ commands = '' }: GameMessages): string[] => splitList(commands);

/** A built-in game gives up the commands that a user's game has, and its whole place if its own name is among them. */
function givingWay(module: GameModule, taken: ReadonlySet<string>): GameModule[] {
  if (!REPLACEABLE_GAMES.includes(module)) return [module];
  if (spellingsOf(module.type).some((name) => taken.has(name))) return [];
  const tables = Object.entries(module.messages).map(([locale, table]) => {
    const kept = commandsIn(table).filter((command) => !taken.has(fold(command)));
    return [locale, { ...table, commands: kept.join(', ') }];
  });
  return [{ ...module, messages: Object.fromEntries(tables) as GameModule['messages'] }];
}

/** The built-in games and the user's own, which `specifiers` name. */
export async function loadCatalog(specifiers: readonly string[], languages: readonly string[]): Promise<Catalog> {
  const own = await loadGames(specifiers);
  const names = own.flatMap(({ type, messages }) => [
    ...spellingsOf(type),
    ...Object.values(messages).flatMap(commandsIn),
  ]);
  const taken = new Set(names.map(fold));
  return new Catalog(
    [...BUILT_IN_GAMES.flatMap((module) => givingWay(module, taken)).map(teachBuiltIn), ...own.map(guarded)],
    languages,
  );
}
