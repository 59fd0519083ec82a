export const schemas = {
  state: {
    title: 'WordBattleState',
    type: 'object',
    required: ['shared', 'hands', 'health'],
    properties: {
      shared: { type: 'array', items: { type: 'string' } },
      hands: {
        type: 'array',
        description: "One list a seat; null unless it is the viewer's or the game is over.",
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
      maxItems: 4,
      items: { type: 'string', minLength: 1, maxLength: 4 },
    },
  },
  played: { damage: { type: 'integer' } },
};
