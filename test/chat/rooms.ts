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
  let cursor = '';
  const room = {
    name,
    path,
    configure: (settings) => parlor.api.put(path, settings),
    say: (user, text: string, more = {}) => send({ user, text, ...more }),
    press: (user, button: string, more = {}) => send({ user, button, ...more }),
    /** What the feed has for this room since it was last asked, as a bot that follows it would send it. */
    async heard(query = '') {
      const told: any[] = [];
      for (let more = true; more;) {
        const page = await parlor.api.read(
          `/v1/events?format=telegram&types=*&room=${encodeURIComponent(name)}${cursor}${query}`,
        );
        for (const event of page.events) if (event.messages) told.push(...event.messages);
        [more, cursor] = [page.events.length > 0, `&after=${page.nextCursor}`];
      }
      return { messages: told };
    },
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

export const buttonsOf = ({ messages }) => messages.flatMap(({ buttons = [] }) => buttons.flat());
export const labelled = (answer, label: string): string =>
  buttonsOf(answer).find((each) => each.label.includes(label)).data;
export const someone = (name: string, more = {}) => ({ id: randomUUID(), name, ...more });

/** The data of the button that does this. */
export function buttonOf(answer, action: string): string {
  return buttonsOf(answer).find(({ data }) => data.endsWith(`:${action}`)).data;
}
