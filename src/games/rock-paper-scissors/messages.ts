export const messages = {
  en: {
    name: 'Rock-paper-scissors',
    rules: 'All choose at once. Rock beats scissors, scissors beat paper, and paper beats rock.',
    'end.most-rounds': 'The match is won.',
    'end.round-limit': 'That was the last round.',
  },
};
