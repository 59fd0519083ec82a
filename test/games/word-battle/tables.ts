export const tableOf = (position = {}, options = {}) => ({
  options: { language: 'en', variant: 'balanced', ...options },
  position: { shared: 'steamingroadblue', hands: ['eswx', 'chip'], health: [100, 100], turn: 0, ...position },
  moves: [],
  seatCount: 2,
  left: [],
});
