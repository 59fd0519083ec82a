import { LRUCache } from 'lru-cache';
import type { Schema } from '../../contract/index.js';
import { ROOM } from '../../core/chat/replies/board-message.js';
import type { Service } from '../../core/service/index.js';
import { digest } from '../../core/store/receipts.js';
import type { Letter } from './connector.js';

type Message = Schema<'ChatMessage'>;

/** What some messages come of: an update or an event. */
export interface Occasion {
  /** The same for a repeat. */
  id: string;
  at: number;
  room: string;
  game?: Schema<'Game'> | null;
  /** Those whom the messages name, beside the game's players. */
  players?: string[];
}

/** Makes messages into letters. */
export class LetterWriter {
  /** How far each game had got when it was last shown to somebody. */
  private readonly stages = new LRUCache<string, string>({ max: 20_000 });
  private order = 0;

  constructor(private readonly service: Pick<Service, 'now' | 'catalog'>) {}

  write({ id, at, room, game, players = [] }: Occasion, messages: readonly Message[]): Letter[] {
    const seated = game?.players.flatMap((player) => player.id ?? player.reservedFor ?? []) ?? [];
    const addressed = messages
      .flatMap(({ audience, mentions = [] }) => [audience, ...mentions])
      .filter((each) => each !== ROOM);
    return messages.map(({ replaceKey, mentions = [], ...message }, index) => {
      const key = replaceKey && digest(JSON.stringify([room, message.audience, replaceKey]));
      const isBoard = game && key && replaceKey === game.id;
      return {
        ...message,
        id: digest(JSON.stringify([room, id, index])),
        order: (this.order = Math.max(this.order + 1, this.service.now() * 1000)),
        ...{ at, room, mentions, key },
        version: isBoard ? game.version : undefined,
        holds: isBoard && this.isNews(key, game) ? [game.id] : [],
        players: [...new Set([...players, ...seated, ...addressed])],
      };
    });
  }

  /** Only a new position holds the clock, or asking for the board would buy time. */
  private isNews(key: string, { type, status, moves }: Schema<'Game'>): boolean {
    // A race's one timer runs from its start, so only its first board counts.
    if (this.service.catalog.find(type)?.timer && moves.length > 0) return false;
    const [stage, before] = [`${status} ${moves.length}`, this.stages.get(key)];
    this.stages.set(key, stage);
    return status !== 'finished' && stage !== before;
  }
}

/** As many of those who are to be notified as there is room for. A player from elsewhere has an id of another shape. */
export function mentionsIn({ mentions }: Letter, id: RegExp, room: number): string[] {
  return mentions.filter((each) => id.test(each)).slice(0, Math.max(0, Math.floor(room)));
}
