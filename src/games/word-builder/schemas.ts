export const schemas = {
  state: {
    title: 'WordBuilderState',
    type: 'object',
    required: ['source', 'words', 'remainingCount'],
    properties: {
      source: { type: 'string' },
      words: {
        type: 'array',
        description: 'A list for each seat.',
        items: { type: 'array', items: { type: 'string' } },
      },
      remainingCount: { type: 'integer' },
      target: { type: ['integer', 'null'], description: 'The words that beat the computer; null in other games.' },
      missed: {
        type: 'array',
        description: 'Some words that nobody found, once it is over.',
        items: { type: 'string' },
      },
    },
  },
};
