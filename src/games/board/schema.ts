export const BOARD_STATE_SCHEMA = {
  title: 'BoardState',
  type: 'object',
  required: ['rows', 'winningLine'],
  properties: {
    rows: { type: 'array', description: 'Row 1, the top one, first; of `.`, `x` and `o`.', items: { type: 'string' } },
    winningLine: { type: ['array', 'null'], items: { type: 'string' } },
    swap2: {
      title: 'Swap2Stage',
      type: 'object',
      description: 'Under the Swap2 opening, where `x` is black whichever seat has it.',
      required: ['toPlace', 'black'],
      properties: {
        toPlace: {
          type: 'integer',
          description: 'Stones that the seat on turn has yet to place. At 0 it chooses, unless `black` is known.',
        },
        black: { type: ['integer', 'null'], description: 'The seat that has black, once the colours are chosen.' },
      },
    },
    forbidden: { type: 'array', description: "Renju: black's forbidden cells.", items: { type: 'string' } },
  },
};
