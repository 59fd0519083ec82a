import type { Seen, Viewing } from '../module.js';
import type { Part, Scene, Tile } from '../scene.js';
import { maskerFor } from '../words/crude.js';
import { pointsFor } from './scoring.js';
import { LONGEST_DEALT } from './source.js';
import type { FoundWord, RaceOptions, RaceState } from './types.js';

const LEADERS_SHOWN = 5;
const FINISHERS_SHOWN = 10;
const LATEST_SHOWN = 15;
const BEST_SHOWN = 5;

const POINTS: Part = {
  kind: 'list',
  id: 'points',
  label: { key: 'scene.points' },
  style: 'words',
  items: ['3–4', '5', '6', '7', '8+'].map((length) => ({
    text: { key: 'scene.letters', values: { length } },
    value: pointsFor('x'.repeat(parseInt(length))),
  })),
};

function sourceRows(source: string): Tile[][] {
  const tiles = [...source].map((text) => ({ text }));
  const rowCount = Math.ceil(tiles.length / LONGEST_DEALT);
  const width = Math.ceil(tiles.length / rowCount);
  return Array.from({ length: rowCount }, (_, row) => tiles.slice(row * width, (row + 1) * width));
}

function ranking({ state, left }: Seen<RaceOptions, RaceState>, { viewer, finished }: Viewing): Part[] {
  const scorers = state.scores
    .map((value, seat) => ({ seat, value }))
    .filter(({ seat, value }) => value > 0 && !left.includes(seat))
    .sort((one, other) => other.value - one.value);
  if (scorers.length === 0) return [];
  const items = scorers.slice(0, finished ? FINISHERS_SHOWN : LEADERS_SHOWN);
  const parts: Part[] = [{ kind: 'list', id: 'ranking', style: 'ranking', items }];
  const own = scorers.slice(items.length).find(({ seat }) => seat === viewer);
  if (own) {
    const values = { points: own.value, place: scorers.findIndex(({ value }) => value === own.value) + 1 };
    parts.push({ kind: 'note', id: 'own', text: { key: 'scene.own', values } });
  }
  return parts;
}

function wordList(id: string, words: readonly Pick<FoundWord, 'word' | 'points'>[]): Part[] {
  const items = words.map(({ word, points }) => ({ text: word, value: points }));
  return items.length > 0 ? [{ kind: 'list', id, label: { key: `scene.${id}` }, style: 'words', items }] : [];
}

function closingLists({ state: { found, missed = [] }, moves }: Seen<RaceOptions, RaceState>): Part[] {
  const shown = maskerFor(moves);
  const best = found
    .filter(({ word }) => shown(word) === word)
    .sort((one, other) => other.word.length - one.word.length)
    .slice(0, BEST_SHOWN);
  const worth = missed.map((word) => ({ word, points: pointsFor(word) }));
  return [...wordList('best', best), ...wordList('missed', worth)];
}

export function scene(seen: Seen<RaceOptions, RaceState>, viewing: Viewing): Scene {
  const { source, found, remainingCount } = seen.state;
  const parts: Part[] = [
    { kind: 'tiles', id: 'source', use: 'rack', rows: sourceRows(source) },
    ...ranking(seen, viewing),
  ];
  if (viewing.finished) return { parts: [...parts, ...closingLists(seen)] };
  const shown = maskerFor(seen.moves);
  const latest = found.slice(-LATEST_SHOWN).map(({ word, points }) => ({ word: shown(word), points }));
  parts.push(...wordList('latest', latest.reverse()));
  if (found.length === 0) parts.push(POINTS);
  const values = { found: found.length, remaining: remainingCount };
  return { parts, input: 'word', status: { key: 'scene.status', values } };
}

export const cover: Scene = {
  parts: [{ kind: 'tiles', id: 'cover', rows: ['scramble', 'camel', 'race'].flatMap(sourceRows) }],
};
