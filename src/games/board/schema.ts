export const BOARD_STATE_SCHEMA = {
  title: 'BoardState',
  type: 'object',
  required: ['rows', 'winningLine'],
  properties: {
    rows: { type: 'array', description: 'Row 1, the top one, first; of `.`, `x` and `o`.', items: { type: 'string' } },
    winningLine: { type: ['array', 'null'], items: { type: 'string' } },
    forbidden: { type: 'array', description: "Renju: black's forbidden cells.", items: { type: 'string' } },
  },
};
