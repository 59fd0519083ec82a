import type { GameView } from '../../../contract/index.js';
import type { GameModule, MoveInput } from '../../../games/module.js';
import type { MoveButton, Tile } from '../../../games/scene.js';
import type { Options } from '../../play/game.js';
import { givesHints } from '../../play/moves.js';
import { sceneOf } from '../../render/describe.js';
import { plain, shortened, styled } from '../../render/rich-text.js';
import { partsIn, sectionsOf } from '../../render/sections.js';
import type { ChatGame } from '../chat-game.js';
import type { Audience } from '../platforms/audience.js';
import { BUTTON_DATA_BYTES, LABEL_LIMIT, type Platform } from '../platforms/platforms.js';
import { commandData, gameButtonData, isControl, newGameData, type Control } from '../reading/button-data.js';
import type { Button } from './reply.js';

const CONTROLS_IN_ROW = 3;
const MOST_VARIANTS = 5;
/** After a button's place, where that is among the buttons of the presser's own view. */
export const OF_OWN_VIEW = 'v';
const ICONS = {
  join: '✅',
  accept: '✅',
  decline: '✖️',
  cancel: '✖️',
  begin: '▶️',
  hint: '💡',
  letters: '👁',
  secrets: '👁',
  undo: '↩️',
  resign: '🏳️',
  rematch: '🔁',
  again: '🔁',
  scores: '📊',
};

export const button = (label: string, data: string): Button => ({ label: shortened(label, LABEL_LIMIT) || '·', data });

export const gameButton = ({ view }: ChatGame, label: string, control: Control, argument?: string): Button =>
  button(label, gameButtonData(view, control, argument));

/** Pressing it is the same as typing the command. */
export const commandButton = (label: string, command: string): Button => button(label, commandData(command));

export const controlButton = (
  { speaker }: Audience,
  game: ChatGame,
  label: keyof typeof ICONS,
  control: Control,
): Button => gameButton(game, `${ICONS[label]} ${speaker.text(`button.${label}`)}`, control);

export const secretsButton = (audience: Audience, game: ChatGame): Button =>
  controlButton(audience, game, game.hasRacks ? 'letters' : 'secrets', 'letters');

export const fitsData = ({ data }: Button): boolean => Buffer.byteLength(data) <= BUTTON_DATA_BYTES;

/** As even as they can be. */
export function inRows(buttons: readonly Button[], perRow: number): Button[][] {
  const rowCount = Math.ceil(buttons.length / perRow);
  const width = Math.ceil(buttons.length / rowCount);
  return Array.from({ length: rowCount }, (_, row) => buttons.slice(row * width, (row + 1) * width));
}

/** Two in a row, or more where they would not all fit so. */
export function inMenu(buttons: readonly Button[], { buttonsInRow, buttonRows }: Platform): Button[][] {
  const perRow = Math.min(buttonsInRow, Math.max(2, Math.ceil(buttons.length / buttonRows)));
  return inRows(buttons.filter(fitsData), perRow).slice(0, buttonRows);
}

export function newGameButtons({ vocabulary, speaker, platform }: Audience): Button[][] {
  const buttons = vocabulary.catalog.modules.map(({ type }) => button(speaker.gameName(type), newGameData(type)));
  return inMenu(buttons, platform);
}

/** The game's own buttons, and its tiles that play a move. A group is shown those of the seat on turn only where that seat has no secrets. */
export function sceneButtonsOf(game: ChatGame, shown: GameView): MoveButton[][] {
  const { turn, status } = game.view;
  if (status !== 'active') return [];
  const view = shown.viewer !== null || turn === null || game.hasSecrets ? shown : game.viewOf(turn);
  const { parts, buttons = [] } = sceneOf(view);
  const offered = new Set(buttons.flat().map(({ input }) => input.move));
  const tileRows = partsIn(sectionsOf(parts)).flatMap((part) => (part.kind === 'tiles' ? part.rows : []));
  // Platforms refuse two buttons with the same data.
  const pressable = (tiles: readonly Tile[]): MoveButton[] =>
    tiles.flatMap(({ move }) =>
      move && !offered.has(move) && offered.add(move) ? { label: move, input: { move } } : [],
    );
  return [...tileRows.map(pressable).filter((row) => row.length > 0), ...buttons];
}

/** What a button says it plays, where that is short and simple. Otherwise it gives its place among the scene's. */
function spelledOut(game: ChatGame, { move, action, ...fields }: MoveInput): string | null {
  if (Object.keys(fields).length > 0) return null;
  if (move !== undefined) return /^\w{1,8}$/.test(move) ? gameButtonData(game.view, 'move', move) : null;
  return /^[a-z]{1,16}$/.test(action!) && !isControl(action!) ? gameButtonData(game.view, action!) : null;
}

export function sceneRows({ speaker, platform }: Audience, game: ChatGame, shown: GameView): Button[][] {
  let index = -1;
  return sceneButtonsOf(game, shown).flatMap((row) => {
    const buttons = row.map(({ label, input, warning }) => {
      const byPlace = gameButtonData(
        game.view,
        warning ? 'ask' : 'pick',
        `${++index}${shown.viewer === null ? '' : OF_OWN_VIEW}`,
      );
      return button(plain(speaker.label(game.type, label)), (!warning && spelledOut(game, input)) || byPlace);
    });
    return inRows(buttons, platform.buttonsInRow);
  });
}

/** A button to start the game under each of its other rules, or in each of its other places. */
export function variantButtons({ speaker }: Audience, module: GameModule, played: Options = {}): Button[] {
  const spec = module.options.find(({ values, isDictionary }) => values && !isDictionary);
  const language = module.options.flatMap(({ name, isDictionary }) => (isDictionary && played[name]) || []);
  const others = spec?.values!.filter((value) => value !== (played[spec.name] ?? spec.default)) ?? [];
  return others
    .slice(0, MOST_VARIANTS)
    .map((value) =>
      commandButton(
        plain(speaker.ofGame(module.type, `value.${value}`) ?? styled(value)),
        [module.type, value, ...language].join(' '),
      ),
    )
    .filter(fitsData);
}

export function rematchButtons(audience: Audience, game: ChatGame): Button[] {
  if (game.isOfficial || !game.module || game.view.result?.reason === 'aborted') return [];
  const isAlone = game.isOpenToAll || game.view.players.length === 1;
  return [controlButton(audience, game, isAlone ? 'again' : 'rematch', 'rematch')];
}

function controlsOf(audience: Audience, game: ChatGame, shown: GameView): Button[] {
  const { status, players, offer, ranked, allowUndo, moves } = game.view;
  const control = (label: keyof typeof ICONS, name = label as Control): Button =>
    controlButton(audience, game, label, name);
  if (status === 'finished') {
    const again = rematchButtons(audience, game);
    const isSolo = again.length > 0 && game.module?.seats.max === 1;
    return isSolo ? [...again, ...variantButtons(audience, game.module!, game.view.options as Options)] : again;
  }
  const people = players.filter(({ computer, open }) => !computer && !open).length;
  if (status === 'waiting') {
    const isChallenge = players.every(({ open, reservedFor }) => !open || reservedFor);
    const canBegin = people >= Math.max(2, game.module?.seats.min ?? Infinity);
    return [
      control(isChallenge ? 'accept' : 'join', 'join'),
      ...(canBegin ? [control('begin')] : []),
      control(isChallenge ? 'decline' : 'cancel', 'decline'),
    ];
  }
  if (game.isRace) return [control('scores', 'board')];
  const secrets = shown.viewer === null && game.hasSecrets ? [secretsButton(audience, game)] : [];
  const isMakersOwnChat = audience.direct && offer && game.source.origins[offer.seat]?.room === audience.room;
  if (isMakersOwnChat) return [control('cancel', 'decline')];
  if (offer) return [control('accept'), control('decline'), ...secrets];
  const mayHint = game.module && givesHints(game.module) && (!ranked || (people === 1 && !game.isOpenToAll));
  return [
    ...secrets,
    ...(mayHint && !game.isOfficial ? [control('hint')] : []),
    ...(allowUndo && moves.length > 0 ? [control('undo')] : []),
    ...(game.isOpenToAll ? [] : [control('resign')]),
  ];
}

export const controlRows = (audience: Audience, game: ChatGame, shown: GameView): Button[][] =>
  inRows(controlsOf(audience, game, shown), CONTROLS_IN_ROW);
