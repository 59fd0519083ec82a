import type { Seen, Viewing } from '../module.js';
import type { Label, MoveButton, Part, Scene, Tile } from '../scene.js';
import { upperCase } from '../words/casing.js';
import { masked } from '../words/crude.js';
import { exchange } from './exchange.js';
import { FACES } from './faces.js';
import { lettersAt } from './rack.js';
import type { QuestMove, QuestOptions, QuestState } from './types.js';

const ROW_WIDTH = 8;

const note = (id: string, text: Label): Part => ({ kind: 'note', id, text });

function rackPart({ letters, locked, spoiled, intent }: QuestState): Part {
  const tiles = [...letters].map((text, tile): Tile => {
    if (locked.includes(tile)) return { text, mark: 'locked' };
    if (spoiled.includes(tile)) return { text, mark: 'spoiled' };
    return intent.tiles.includes(tile) ? { text, mark: 'threatened' } : { text };
  });
  const rows = [tiles.slice(0, ROW_WIDTH), tiles.slice(ROW_WIDTH)];
  return { kind: 'tiles', id: 'letters', use: 'rack', field: 'tiles', rows };
}

function intentLabel(state: QuestState, language: string): Label {
  const { ability, amount, damage, tiles } = state.intent;
  const letters = [...upperCase(lettersAt(state, tiles), language)].join(' ');
  const idle = (ability === 'lock' || ability === 'spoil') && tiles.length === 0;
  return { key: `intent.${idle ? 'strike' : ability}`, values: { amount, damage, letters } };
}

function monsterParts(state: QuestState, language: string, finished: boolean): Part[] {
  const { id, health, maxHealth } = state.monster;
  const caption = finished ? {} : { caption: intentLabel(state, language) };
  const { foil } = state.intent;
  return [
    { kind: 'figure', id: 'monster', label: { key: `monster.${id}` }, piece: id, emoji: FACES[id]!.emoji, ...caption },
    ...(foil && !finished ? [note('foil', { key: 'scene.foil', values: { letter: upperCase(foil, language) } })] : []),
    // A new id for each fight, so that a fresh monster is not shown as the last one healed.
    {
      kind: 'gauge',
      id: `monster-health-${state.stage}-${state.lives}`,
      label: { key: `monster.${id}` },
      value: health,
      max: maxHealth,
    },
  ];
}

function heroParts({ health, maxHealth, poison, spoiled, lives }: QuestState, finished: boolean): Part[] {
  const gauge: Part = {
    kind: 'gauge',
    id: `health-${lives}`,
    label: { key: 'scene.you' },
    value: health,
    max: maxHealth,
  };
  if (finished) return [gauge];
  return [
    gauge,
    ...(poison > 0 ? [note('poison', { key: 'scene.poison', values: { poison } })] : []),
    ...(spoiled.length > 0 ? [note('spoiled', { key: 'scene.spoiled' })] : []),
  ];
}

function report({ move, crude, damage, hurt, outcome }: QuestMove, language: string): Part {
  const key = move === undefined && outcome !== 'died' ? 'outcome.shuffled' : `outcome.${outcome}`;
  const word = crude ? masked(move!) : upperCase(move ?? '', language);
  return note('report', { key, values: { word, damage, hurt } });
}

function shuffleButton(state: QuestState): MoveButton {
  const button = { label: { key: 'action.shuffle' }, input: { action: 'shuffle' } };
  return exchange(state, '', []).outcome === 'died' ? { ...button, warning: { key: 'scene.fatalShuffle' } } : button;
}

export function scene({ options, state, moves }: Seen<QuestOptions, QuestState>, { finished }: Viewing): Scene {
  const last = moves.at(-1) as QuestMove | undefined;
  const pieces = { [state.monster.id]: FACES[state.monster.id]!.drawing };
  const fighters = [...monsterParts(state, options.language, finished), ...heroParts(state, finished)];
  if (finished) {
    const cleared = note('report', { key: 'scene.cleared', values: { count: moves.length } });
    return { parts: state.monster.health === 0 ? [...fighters, cleared] : fighters, pieces };
  }
  const opening = last ? report(last, options.language) : note('report', { key: `story.${options.location}` });
  const key = state.stage === state.stageCount - 1 ? 'scene.boss' : 'scene.stage';
  return {
    parts: [opening, ...fighters, rackPart(state)],
    input: 'word',
    buttons: [[shuffleButton(state)]],
    status: { key, values: { number: state.stage + 1, count: state.stageCount, lives: state.lives } },
    pieces,
  };
}

export const cover: Scene = {
  parts: [{ kind: 'figure', id: 'cover', piece: 'dragon', emoji: FACES['dragon']!.emoji }],
  pieces: { dragon: FACES['dragon']!.drawing },
};
