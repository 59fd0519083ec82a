import type { Schema } from '../contract/index.js';
import { cellName, MARKS } from '../games/board/cells.js';
import { CATALOG, rulesOf } from '../games/catalog.js';
import type { GridScene, Scene } from '../games/old-scene.js';
import type { MessageKey, Speaker } from '../render/messages/index.js';
import { plain, shortened } from '../render/rich-text.js';
import { LABEL_LIMIT, type Platform } from './platforms.js';

type Game = Schema<'Game'>;
export type Button = NonNullable<Schema<'ChatMessage'>['buttons']>[number][number];

// Buttons stay in chat histories for ever, so these words and the layout of their data must never change.
const ACTIONS = [
  'move',
  'shuffle',
  'join',
  'accept',
  'decline',
  'hint',
  'letters',
  'undo',
  'resign',
  'abort',
  'rematch',
] as const;
export type Action = (typeof ACTIONS)[number];

export type Press = { action: Action; gameId: string; version: number; move: string } | { action: 'new'; type: string };

const GAME_BUTTON = /^([\w-]{1,48}):(\d{1,9}):([a-z]+)(?::(\w{1,8}))?$/;
const CONTROLS_IN_ROW = 3;

export function readPress(data: string): Press | null {
  const game = CATALOG.find(({ type }) => data === `new:${type}`);
  if (game) return { action: 'new', type: game.type };
  const [, gameId, version, name, move = ''] = GAME_BUTTON.exec(data) ?? [];
  const action = ACTIONS.find((each) => each === name);
  return action ? { action, gameId: gameId!, version: Number(version), move } : null;
}

export function gameButton({ id, version }: Game, label: string, action: Action, move?: string): Button {
  return { label: shortened(label, LABEL_LIMIT), data: `${id}:${version}:${action}${move ? `:${move}` : ''}` };
}

export function inRows(buttons: readonly Button[], perRow: number): Button[][] {
  const rowCount = Math.ceil(buttons.length / perRow);
  const width = Math.ceil(buttons.length / rowCount);
  return Array.from({ length: rowCount }, (_, row) => buttons.slice(row * width, (row + 1) * width));
}

export function newGameButtons(speaker: Speaker): Button[][] {
  const buttons = CATALOG.map(({ type }) => ({ label: speaker.game(type).name, data: `new:${type}` }));
  return inRows(buttons, 2);
}

/** What stands for each seat in messages and on buttons. They match the pictures. */
export function badgesOf(scene: Scene): readonly [string, string] {
  if (scene.kind !== 'grid') return ['🔵', '🟠'];
  return scene.style === 'marks' ? ['❌', '⭕'] : ['⚫', '⚪'];
}

function cellButtons(game: Game, scene: GridScene): Button[][] {
  const width = scene.rows[0]!.length;
  const badges = badgesOf(scene);
  return scene.rows.map((marks, row) =>
    [...marks].map((mark, column) => {
      const cell = cellName(row * width + column, width);
      return gameButton(game, badges[MARKS.findIndex((each) => each === mark)] ?? cell, 'move', cell);
    }),
  );
}

function controlsOf(game: Game, scene: Scene): [icon: string, label: MessageKey, action: Action][] {
  if (game.status === 'finished') return game.result?.reason === 'aborted' ? [] : [['🔁', 'button.rematch', 'rematch']];
  if (game.status === 'waiting') {
    const isChallenge = game.players.some((player) => player.reservedFor);
    return [
      ['✅', isChallenge ? 'button.accept' : 'button.join', 'join'],
      ['✖️', isChallenge ? 'button.decline' : 'button.cancel', 'decline'],
    ];
  }
  const controls: ReturnType<typeof controlsOf> = [];
  if (game.offer) controls.push(['✅', 'button.accept', 'accept'], ['✖️', 'button.decline', 'decline']);
  if (scene.kind === 'tiles') controls.push(['👁', 'button.letters', 'letters'], ['🔀', 'button.shuffle', 'shuffle']);
  if (game.offer) return controls;
  if (!game.ranked || game.players.some((player) => player.computer)) controls.push(['💡', 'button.hint', 'hint']);
  if (game.allowUndo && rulesOf(game.type).board && game.moves.length > 0) controls.push(['↩️', 'button.undo', 'undo']);
  return [...controls, ['🏳️', 'button.resign', 'resign']];
}

/** A button for each cell where the whole grid fits, and then whatever controls there is room for. */
export function boardButtons(game: Game, scene: Scene, speaker: Speaker, platform: Platform): Button[][] {
  const controls = controlsOf(game, scene).map(([icon, label, action]) =>
    gameButton(game, `${icon} ${plain(speaker.say(label))}`, action),
  );
  const controlRows = inRows(controls, CONTROLS_IN_ROW);
  const freeRows = platform.buttonRows - (game.offer ? controlRows.length : 0);
  const hasCells =
    scene.kind === 'grid' &&
    game.status === 'active' &&
    scene.rows.length <= freeRows &&
    scene.rows[0]!.length <= platform.buttonsInRow;
  return [...(hasCells ? cellButtons(game, scene) : []), ...controlRows].slice(0, platform.buttonRows);
}
