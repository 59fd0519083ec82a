export const schemas = {
  state: {
    title: 'WordRaceState',
    type: 'object',
    required: ['source', 'scores', 'found', 'remainingCount'],
    properties: {
      source: { type: 'string' },
      scores: { type: 'array', description: "Each seat's points.", items: { type: 'integer' } },
      found: {
        type: 'array',
        description: 'In the order in which they were said.',
        items: {
          title: 'FoundWord',
          type: 'object',
          required: ['word', 'seat', 'points'],
          properties: { word: { type: 'string' }, seat: { type: 'integer' }, points: { type: 'integer' } },
        },
      },
      remainingCount: { type: 'integer', description: 'The words that are still to be found.' },
      missed: {
        type: 'array',
        description: 'The longest common words that nobody found, once it is over.',
        items: { type: 'string' },
      },
    },
  },
  played: { points: { type: 'integer', description: 'What the word scored, in a word race.' } },
};
