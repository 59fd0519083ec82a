import { unwrap } from '../../client/index.js';
import { useAnswer } from '../ui/use-answer.js';
import { useSession } from './session.js';

/** The rooms that can be chosen: the one that is shown, and those that have played lately. */
export function useRooms(): string[] {
  const { client, room } = useSession();
  const { value } = useAnswer(() => unwrap(client.GET('/v1/stats', { params: { query: { room } } })), []);
  return [...new Set([...(room === undefined ? [] : [room]), ...(value?.rooms.map((each) => each.room) ?? [])])];
}
