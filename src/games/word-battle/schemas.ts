import { HAND_SIZE, SHARED_SIZE } from './types.js';

const tilePlaces = (rack: string, size: number) => ({
  type: 'array',
  description: `Word battle: the ${rack} to use up, by their places from 0, where a letter is there more than once.`,
  maxItems: size,
  items: { type: 'integer', minimum: 0, maximum: size - 1 },
});

export const schemas = {
  state: {
    title: 'WordBattleState',
    type: 'object',
    required: ['shared', 'hands', 'health'],
    properties: {
      shared: { type: 'array', items: { type: 'string' } },
      hands: {
        type: 'array',
        description: "A list for each seat; null unless it is the viewer's or the game is over.",
        items: { type: ['array', 'null'], items: { type: 'string' } },
      },
      health: { type: 'array', items: { type: 'integer' } },
      lastWord: { type: 'boolean', description: 'Seat 1 is down, and has one last word.' },
    },
  },
  input: {
    fromHand: {
      type: 'array',
      description: 'Word battle: letters to take from the hand although they are also shared.',
      maxItems: HAND_SIZE,
      items: { type: 'string', minLength: 1, maxLength: 4 },
    },
    sharedTiles: tilePlaces('shared tiles', SHARED_SIZE),
    handTiles: tilePlaces('tiles of the hand', HAND_SIZE),
  },
  played: { damage: { type: 'integer' } },
};
