export const messages = {
  en: {
    name: 'Battleship',
    rules: 'Hide five ships, then take turns to fire at a cell. Sink the other fleet first.',
    'end.fleet-sunk': 'The whole fleet is sunk.',
    'refusal.bad-fleet': 'Send ready, shuffle, or the two ends of each of the five ships.',
  },
};
