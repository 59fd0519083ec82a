import type { Seen } from '../module.js';
import type { Part, Scene } from '../scene.js';
import { maskerFor } from '../words/crude.js';
import type { BuilderOptions, BuilderState } from './types.js';

const itemsOf = (words: readonly string[]): { text: string }[] => words.map((text) => ({ text }));

export function scene({ state, moves }: Seen<BuilderOptions, BuilderState>): Scene {
  const { source, words, remainingCount, target, missed = [] } = state;
  const shown = maskerFor(moves);
  const parts: Part[] = [
    { kind: 'tiles', id: 'source', use: 'rack', rows: [itemsOf([...source])] },
    ...words.map((own, seat): Part => ({
      kind: 'list',
      id: `words-${seat}`,
      seat,
      style: 'words',
      items: itemsOf(own.map(shown)),
    })),
  ];
  if (target !== null) parts.push({ kind: 'note', id: 'target', text: { key: 'target', values: { count: target } } });
  parts.push({ kind: 'note', id: 'remaining', text: { key: 'remaining', values: { count: remainingCount } } });
  if (missed.length > 0)
    parts.push({ kind: 'list', id: 'missed', label: { key: 'missed' }, style: 'words', items: itemsOf(missed) });
  return { input: 'word', parts };
}

export const cover: Scene = {
  parts: [{ kind: 'tiles', id: 'cover', rows: ['parlors', 'solar', 'pro'].map((word) => itemsOf([...word])) }],
};
