import { MARKS } from './types.js';

const marks = {
  type: 'array',
  description: 'In word guess, one a letter: in its place, elsewhere in the answer, or not there.',
  items: { type: 'string', enum: [...MARKS] },
};

export const schemas = {
  state: {
    title: 'WordGuessState',
    type: 'object',
    required: ['guesses', 'guessesLeft', 'keyboard'],
    properties: {
      guesses: {
        type: 'array',
        items: {
          title: 'MarkedGuess',
          type: 'object',
          required: ['word', 'marks', 'seat'],
          properties: { word: { type: 'string' }, marks, seat: { type: 'integer' } },
        },
      },
      guessesLeft: { type: 'integer' },
      keyboard: { type: 'array', description: "The dictionary's letters, in rows.", items: { type: 'string' } },
      answer: { type: 'string', description: 'Once it is over.' },
    },
  },
  played: { marks },
};
