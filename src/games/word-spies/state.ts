import { seatsInPlay, type Seat, type Seen } from '../../game-kit/index.js';

/** The first two are the teams' agents. Grey is a bystander, and black the assassin. */
export const COLOURS = ['blue', 'red', 'grey', 'black'] as const;

export interface Card {
  word: string;
  /** In a view, `null` until it is turned over, for all but the captains. */
  colour: (typeof COLOURS)[number] | null;
  turned: boolean;
}

export interface Mission {
  cards: readonly Card[];
  team: number;
  /** `null` while the captain thinks. */
  clue: { word: string; count: number; guesses: number } | null;
}

export const AGENTS = [9, 8];

export const agentsLeft = ({ cards }: Mission, team: number): number =>
  AGENTS[team]! - cards.filter(({ turned, colour }) => turned && colour === COLOURS[team]).length;

/** The captain first. When a captain leaves, the next takes over. */
export const membersOf = (table: Pick<Seen<unknown, unknown>, 'seatCount' | 'left'>, team: number): Seat[] =>
  seatsInPlay(table).filter((seat) => seat % 2 === team);

export const STATE_SCHEMA = {
  required: ['cards', 'team', 'clue'],
  properties: {
    cards: {
      type: 'array',
      description: '25, in reading order.',
      items: {
        title: 'SpyCard',
        type: 'object',
        required: ['word', 'colour', 'turned'],
        properties: {
          word: { type: 'string' },
          colour: {
            type: ['string', 'null'],
            description: '`blue`, `red`, `grey` or `black`. Until the card is turned, only the captains see it.',
          },
          turned: { type: 'boolean' },
        },
      },
    },
    team: { type: 'integer', description: 'The team whose turn it is: 0 is blue.' },
    clue: {
      title: 'SpyClue',
      type: ['object', 'null'],
      description: 'Null while the captain thinks.',
      properties: {
        word: { type: 'string' },
        count: { type: 'integer' },
        guesses: { type: 'integer', description: 'Made so far.' },
      },
    },
  },
};
