import type { Catalog } from '../../../games/catalog.js';
import { fold, type Messages } from '../../render/messages/index.js';
import type { ChatCommand } from '../hooks.js';

/** What a command's first word stands for. */
export type Verb = { name: string } | { name: 'start'; type: string } | { name: 'action'; action: string };

/** Platforms take no hyphen in a command. */
export const commandOfAction = (action: string): string => action.replaceAll('-', '');

/** The words that people may type. Every language's are understood in every room. */
export class Vocabulary {
  /** Each action that a game has, with the first game that has it. */
  readonly actions = new Map<string, string>();

  /** Each game by its title in every language, with the spaces left out. */
  private readonly titles = new Map<string, string>();

  constructor(
    readonly messages: Messages,
    readonly catalog: Pick<Catalog, 'modules'>,
    readonly commands: readonly ChatCommand[],
  ) {
    for (const { type, actions } of catalog.modules) {
      for (const { locale } of messages.locales)
        this.titles.set(fold(messages.speakerFor(locale).gameName(type)).replace(/[\s,-]/g, ''), type);
      for (const action of actions) if (!this.actions.has(action)) this.actions.set(action, type);
    }
  }

  command(name: string): ChatCommand | undefined {
    return this.commands.find((command) => command.name === name);
  }

  verb(word: string): Verb | undefined {
    const name = this.messages.lookUp('command.')(word);
    if (name && this.command(name)) return { name };
    const type = this.game(word);
    if (type) return { name: 'start', type };
    const action = this.action(word);
    return action === undefined ? undefined : { name: 'action', action };
  }

  game(word: string): string | undefined {
    return this.messages.gameNamed(word) ?? this.titles.get(fold(word));
  }

  /** A word of a request that says nothing about the game, such as "please". */
  isFiller(word: string): boolean {
    return this.messages.lookUp('sentence.')(word) !== undefined;
  }

  keyword(word: string): string | undefined {
    return this.messages.lookUp('keyword.')(word);
  }

  /** The option value that a word stands for in this game, or else the word itself. */
  value(type: string, word: string): string {
    return this.messages.lookUp(`${type}.aliases.`)(word) ?? this.keyword(word) ?? fold(word);
  }

  /** In English, since platforms let only such commands be tapped or registered. */
  startCommand(type: string): string {
    return this.messages.speakerFor('en').list(`${type}.commands`)[0] ?? type.replaceAll('-', '');
  }

  /** The name under which a bot registers the command that a word stands for. */
  registeredName(word: string): string | undefined {
    const verb = this.verb(word);
    if (verb && 'type' in verb) return this.startCommand(verb.type);
    return verb && 'action' in verb ? commandOfAction(verb.action) : verb?.name;
  }

  private action(word: string): string | undefined {
    const named = [...this.actions.keys()].find((action) => commandOfAction(action) === commandOfAction(fold(word)));
    if (named) return named;
    return this.catalog.modules.map(({ type }) => this.messages.lookUp(`${type}.commands.`)(word)).find(Boolean);
  }
}
