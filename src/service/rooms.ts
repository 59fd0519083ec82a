import type { Schema } from '../contract/index.js';
import { planRoomSettings, readRoomSettings } from '../store/rooms.js';
import type { AppStore } from '../store/app-store.js';
import type { Call } from './call.js';
import type { Context } from './context.js';
import { transact } from './transact.js';

const DEFAULTS = {
  locale: null,
  language: null,
  format: 'plain',
  clock: { perMoveSeconds: 300 },
  ladder: null,
} as const;

/** The room whose leaderboards a room uses. It is one step: the ladder's own `ladder` is not followed. */
export async function ladderOf(store: AppStore, room: string): Promise<string> {
  return (await readRoomSettings(store, room)).ladder ?? room;
}

/** A room exists as soon as it is named; only settings that were put are stored. */
export class Rooms {
  constructor(private readonly context: Context) {}

  async read({ app }: Call, room: string): Promise<Schema<'Room'>> {
    return { room, ...DEFAULTS, ...(await readRoomSettings(this.context.store(app), room)) };
  }

  put(call: Call, room: string, { room: _, ...settings }: Schema<'RoomSettings'>): Promise<Schema<'Room'>> {
    return transact(this.context, call, {
      decide(tx) {
        planRoomSettings(tx, room, settings);
        return { result: { room, ...DEFAULTS, ...settings } };
      },
    });
  }
}
