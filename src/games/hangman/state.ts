export const LIVES = 7;

export interface Gallows {
  word: readonly (string | null)[];
  found: readonly string[];
  missed: readonly string[];
  lives: number;
  keyboard: readonly string[];
  answer?: string;
}

const texts = (description: string) => ({ type: 'array', description, items: { type: 'string' } });

export const STATE_SCHEMA = {
  required: ['word', 'found', 'missed', 'lives', 'keyboard'],
  properties: {
    word: {
      type: 'array',
      description: 'Null for a letter that is still hidden.',
      items: { type: ['string', 'null'] },
    },
    found: texts('The letters that were tried and are in the word.'),
    missed: texts('The letters and words that were wrong.'),
    lives: { type: 'integer' },
    keyboard: texts('The alphabet, in rows.'),
    answer: { type: 'string', description: 'Once the game is over.' },
  },
};
