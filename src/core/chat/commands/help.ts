import type { Schema } from '../../../contract/index.js';
import type { Speaker } from '../../render/messages/index.js';
import { joined, lines, quoted, shortened, styled, type RichText } from '../../render/rich-text.js';
import { COMMAND_GROUPS } from '../hooks.js';
import { addresseeOf, type Audience } from '../platforms/audience.js';
import { badArgument, startExample, takeGame } from '../reading/arguments.js';
import { newGameData } from '../reading/button-data.js';
import { commandMeant } from '../reading/slips.js';
import { commandOfAction, type Vocabulary } from '../reading/vocabulary.js';
import { button, commandButton, fitsData, inMenu, inRows, newGameButtons, variantButtons } from '../replies/buttons.js';
import { howToMove } from '../replies/instructions.js';
import type { Reply } from '../replies/reply.js';
import { gamesAtHand, type ChatRequest } from '../request.js';

type ListedCommand = Schema<'ChatCommand'>;

/** Discord's, which is the tightest. */
const LONGEST_DESCRIPTION = 100;
const VARIANTS_IN_ROW = 3;
/** Every command, with the name that it has in the speaker's language. */
function commandsIn(vocabulary: Vocabulary, speaker: Speaker): (ListedCommand & { alias?: string })[] {
  const games = vocabulary.catalog.modules.map(({ type, seats, turn }) => ({
    name: vocabulary.startCommand(type),
    alias: speaker.list(`${type}.commands`)[0],
    description: speaker.gameName(type),
    kind: 'game' as const,
    takesText: true,
    takesMember: turn !== undefined && seats.max > 1,
  }));
  const actions = [...vocabulary.actions].map(([name, type]) => ({
    name: commandOfAction(name),
    alias: speaker.list(`${type}.commands.${name}`)[0],
    description: speaker.text('help.action', { action: speaker.ofGame(type, `action.${name}`) ?? name }),
    kind: 'player' as const,
    takesText: false,
    takesMember: false,
  }));
  const common = COMMAND_GROUPS.flatMap((group) => vocabulary.commands.filter((each) => each.group === group)).map(
    ({ name, group, takesText, takesMember = false }) => ({
      name,
      alias: speaker.list(`command.${name}`)[0],
      description: speaker.text(`help.${name}`),
      kind: group.startsWith('admin') ? ('admin' as const) : ('player' as const),
      takesText: takesText !== undefined,
      takesMember,
    }),
  );
  return [...games, ...common, ...actions].sort(
    (one, other) => Number(one.kind === 'admin') - Number(other.kind === 'admin'),
  );
}

/** For a bot to register with its platform. */
export function listCommands(vocabulary: Vocabulary, locale?: string): Schema<'ChatCommandList'> {
  const commands = commandsIn(vocabulary, vocabulary.messages.speakerFor(locale));
  return {
    commands: commands.map(({ alias: _, ...each }) => ({
      ...each,
      description: shortened(each.description, LONGEST_DESCRIPTION),
    })),
  };
}

function helpLines({ vocabulary, speaker, bot }: Audience, kind: ListedCommand['kind']): RichText[] {
  return commandsIn(vocabulary, speaker)
    .filter((command) => command.kind === kind)
    .map(({ name, alias, description }) => {
      const names = bot.commandsOnly || !alias || alias === name ? [name] : [name, alias];
      return styled(`${names.map((each) => `/${each}`).join(', ')} — ${description}`);
    });
}

/** For a newcomer, and for a group that has just added the bot. */
export function listGamesToPlay({ audience }: ChatRequest): Reply {
  return { kind: 'text', code: 'games', text: audience.speaker.say('help.pick'), buttons: newGameButtons(audience) };
}

/** A command's line, and what more there is to say of it. */
function helpOnCommand(audience: Audience, name: string): Reply {
  const { speaker, vocabulary } = audience;
  const { description } = commandsIn(vocabulary, speaker).find((command) => command.name === name)!;
  const text = lines(`/${name} — ${description}`, speaker.has(`topic.${name}`) && speaker.say(`topic.${name}`));
  return { kind: 'text', code: 'help', text };
}

/** Of the game or the command that `topic` names, or else of all. */
export function help(request: ChatRequest, topic: string): Reply {
  const { audience, isAdmin, isByLink } = request;
  const { vocabulary } = audience;
  const word = topic.replace(/^[/!]/, '');
  const { type, words } = takeGame(vocabulary, word);
  if (type && words.length === 0) return rules(request, type);
  const heading = (key: string): RichText => styled(audience.speaker.say(key), 'bold');
  const forAdmins = lines(heading('help.admins'), ...helpLines(audience, 'admin'));
  if (vocabulary.messages.lookUp('helpTopic.')(word) === 'admins')
    return { kind: 'text', code: 'help', text: forAdmins, isCommandList: true };
  const name = vocabulary.registeredName(word) ?? vocabulary.registeredName(commandMeant(vocabulary, word, true) ?? '');
  if (name === 'games') return listGamesToPlay(request);
  if (name) return vocabulary.game(name) ? rules(request, name) : helpOnCommand(audience, name);

  const isUnknown = word !== '' && !isByLink;
  const addressee = addresseeOf(audience);
  const text = lines(
    isUnknown && lines(audience.speaker.say('help.noTopic', { topic: quoted(word) }), ''),
    heading('help.gamesHeading'),
    ...helpLines(audience, 'game'),
    audience.speaker.say('help.start'),
    '',
    ...helpLines(audience, 'player'),
    ...(isAdmin ? ['', forAdmins] : []),
    ...(addressee ? ['', audience.speaker.say('help.addressee', { example: `/board${addressee}` })] : []),
  );
  return { kind: 'text', code: 'help', text, buttons: newGameButtons(audience), isCommandList: true };
}

export function notUnderstood(
  { audience }: ChatRequest,
  { meant, slipFor }: { meant?: string; slipFor?: string },
): Reply {
  const { speaker } = audience;
  if (slipFor) {
    const command = `/${slipFor.split(' ')[0]}`;
    const buttons = [commandButton(`/${slipFor}`, slipFor)].filter(fitsData);
    return {
      kind: 'text',
      code: 'unknown-command',
      text: speaker.say('chat.didYouMean', { command }),
      buttons: inRows(buttons, 1),
    };
  }
  if (meant)
    return { kind: 'text', code: 'unknown-command', text: speaker.say('chat.otherLayout', { meant: `/${meant}` }) };
  return {
    kind: 'text',
    code: 'unknown-command',
    text: speaker.say('chat.notUnderstood'),
    buttons: newGameButtons(audience),
  };
}

/** Of the game named, or else the sender's. With neither, a line on each. */
export function rules(request: ChatRequest, rest: string): Reply {
  const { audience, service } = request;
  const { speaker, vocabulary, platform } = audience;
  const { modules } = service.catalog;
  const { type = gamesAtHand(request)[0]?.type, words } = takeGame(vocabulary, rest);
  const example = `/rules ${vocabulary.startCommand(modules[0]!.type)}`;
  if (words[0]) throw badArgument(words[0], example);
  const title = (each: string): RichText => styled(speaker.gameName(each), 'bold');
  const module = type === undefined ? undefined : service.catalog.find(type);
  if (module) {
    const text = lines(
      title(type!),
      speaker.say(`${type}.rules`),
      howToMove(audience, module),
      startExample(audience, type!),
    );
    const buttons = inRows(
      [button(`▶️ ${speaker.text('button.play')}`, newGameData(type!)), ...variantButtons(audience, module)],
      VARIANTS_IN_ROW,
    );
    return { kind: 'text', code: 'rules', text, buttons };
  }
  const summaries = modules.map((each) => joined([title(each.type), speaker.ofGame(each.type, 'tagline')], ' — '));
  const buttons = modules.map((each) => commandButton(speaker.gameName(each.type), `rules ${each.type}`));
  const text = lines(...summaries, '', speaker.say('chat.rulesOfOne', { example }));
  return { kind: 'text', code: 'rules', text, buttons: inMenu(buttons, platform) };
}
