import { randomUUID } from 'node:crypto';

export const ann = { id: '1001', name: 'Ann' };
export const bob = { id: '1002', name: 'Bob' };
export const eve = { id: '1003', name: 'Eve' };
export const max = { id: '1004', name: 'Max' };

/** A new chat room. `parlor` is anything with an `api`, which is read at each call. */
export function newRoom(parlor, defaults = {}) {
  const name = `room/${randomUUID()}`;
  const path = `/v1/rooms/${encodeURIComponent(name)}`;
  async function send(body) {
    const response = await parlor.api.post(`${path}/input`, { format: 'telegram', ...defaults, ...body });
    expect(response.status).toBe(200);
    return response.body;
  }
  const room = {
    name,
    path,
    configure: (settings) => parlor.api.put(path, settings),
    say: (user, text: string, more = {}) => send({ user, text, ...more }),
    press: (user, button: string, more = {}) => send({ user, button, ...more }),
    /** A challenge, accepted. */
    async pair(first, second, command = '/tictactoe') {
      await room.say(first, command, { opponent: { id: second.id, name: second.name } });
      return room.say(second, '/join');
    },
    /** The players send the moves in turn. */
    async play(players, moves: string) {
      let answer;
      for (const [index, move] of moves.split(' ').entries()) answer = await room.say(players[index % 2], move);
      return answer;
    },
  };
  return room;
}

export const textOf = (answer): string => answer.messages.map(({ text }) => text).join('\n');
export const movesOf = ({ game }): string[] => game.moves.map(({ move }) => move);

/** The data of the button that does this. */
export function buttonOf({ messages }, action: string): string {
  return messages.flatMap(({ buttons = [] }) => buttons.flat()).find(({ data }) => data.endsWith(`:${action}`)).data;
}
