import { ABILITIES, OUTCOMES, RACK_SIZE } from './types.js';

const integer = (description: string): Record<string, string> => ({ type: 'integer', description });
const tiles = (description: string): Record<string, unknown> => ({
  type: 'array',
  description,
  maxItems: RACK_SIZE,
  items: { type: 'integer', minimum: 0, maximum: RACK_SIZE - 1 },
});

const monster = {
  title: 'QuestMonster',
  type: 'object',
  required: ['id', 'health', 'maxHealth'],
  properties: { id: { type: 'string' }, health: { type: 'integer' }, maxHealth: { type: 'integer' } },
};

const intent = {
  title: 'QuestIntent',
  description: 'What the monster will do after the next move, if it survives it.',
  type: 'object',
  required: ['ability', 'amount', 'damage', 'tiles', 'foil'],
  properties: {
    ability: { type: 'string', enum: [...ABILITIES] },
    amount: integer(
      'Poison or health to add, the shortest word that pierces armour, or the longest that a mirror lets by.',
    ),
    damage: integer('The health that it will take.'),
    tiles: tiles('What it will lock or spoil, unless the word uses them first.'),
    foil: { type: ['string', 'null'], description: 'A word with this letter stops it.' },
  },
};

const properties = {
  letters: { type: 'string', description: 'The 16 tiles. A tile is known by its index here.' },
  locked: tiles('They cannot be played.'),
  spoiled: tiles('They deal no damage.'),
  health: { type: 'integer' },
  maxHealth: { type: 'integer' },
  poison: integer('The health that the next move costs. It falls by one with each.'),
  lives: integer('With the present one.'),
  stage: integer('How many monsters lie behind.'),
  stageCount: integer('The monsters of the location, with its boss.'),
  monster,
  intent,
};

export const schemas = {
  state: { title: 'WordQuestState', type: 'object', required: Object.keys(properties), properties },
  input: {
    tiles: tiles('In word quest, the tiles to use where a letter occurs twice. By default the best are taken.'),
  },
  played: {
    damage: { type: 'integer' },
    hurt: integer('In word quest, the health that the player lost.'),
    outcome: { type: 'string', description: 'In word quest, what came of the move.', enum: [...OUTCOMES] },
  },
};
