import { randomUUID } from 'node:crypto';
import { buttonOf, buttonsOf, labelled, newRoom, someone, textOf } from '../chat/rooms.js';
import { expectRefusal } from '../support/api.js';
import { useParlor } from '../support/parlor.js';

const parlor = useParlor();
const people = (count: number) => Array.from({ length: count }, () => ({ id: randomUUID() }));
const create = (type: string, count: number, more = {}) => parlor.api.create({ type, players: people(count), ...more });
const move = (game, seat: number, text: string, more = {}) =>
  parlor.api.command(game, 'moves', { seat, move: text, ...more });
const read = (game, query = '') => parlor.api.read(`/v1/games/${game.id}${query}`);
const statsOf = async (game, seat: number) =>
  (await parlor.api.read(`/v1/players/${game.players[seat].id}`)).stats[game.type];

describe('moves at once', () => {
  test('are hidden everywhere until the last is made, and outdate no version', async () => {
    const { nextCursor } = await parlor.api.read('/v1/events?after=now');
    const game = await create('rock-paper-scissors', 2);
    expect(game).toMatchObject({ turn: null, toMove: [0, 1] });
    expect((await move(game, 1, 'Камень', { version: game.version })).moves).toMatchObject([{ move: 'rock' }]);
    const waiting = await read(game, '?seat=0');
    expect([waiting.turn, waiting.toMove, waiting.moves]).toEqual([0, [0], [{ seat: 1, hidden: true }]]);
    const { events } = await parlor.api.read(`/v1/events?after=${nextCursor}`);
    const board = (await parlor.api.get(`/v1/games/${game.id}/board.txt`)).text;
    expect(JSON.stringify([waiting, events, board])).not.toMatch(/"rock"|✊/);
    expectRefusal(await parlor.api.attempt(game, 'moves', { seat: 1, move: 'paper' }), 409, 'not-your-turn');

    const after = await move(game, 0, '✋', { version: game.version });
    expect(after).toMatchObject({ toMove: [0, 1], state: { rounds: [['paper', 'rock']], points: [1, 0] } });
    expectRefusal(
      await parlor.api.attempt(game, 'moves', { seat: 1, move: 'rock', version: game.version }),
      409,
      'version-conflict',
    );
  });

  test('cost the game to whoever stalls, who gets no fresh time from the other’s move', async () => {
    const game = await create('rock-paper-scissors', 2, { clock: { perMoveSeconds: 60 } });
    await parlor.advance(40_000);
    expect((await move(game, 1, 'rock')).deadline).toBe(game.deadline);
    await parlor.advance(21_000);
    expect((await read(game)).result).toMatchObject({ reason: 'timeout', winners: [1] });
  });

  test('run a bank for each seat', async () => {
    const game = await create('rock-paper-scissors', 3, {
      clock: { initialSeconds: 100, incrementSeconds: 0 },
      options: { wins: 5 },
    });
    await move(game, 0, 'rock');
    await parlor.advance(30_000);
    await move(game, 1, 'rock');
    await parlor.advance(40_000);
    expect((await move(game, 2, 'rock')).timeLeft.map((seconds) => Math.round(seconds / 10))).toEqual([10, 7, 3]);
    await parlor.advance(31_000);
    expect(await read(game)).toMatchObject({ left: [2], toMove: [0, 1] });
    await parlor.advance(40_000);
    expect((await read(game)).result).toMatchObject({ winners: [0], places: [1, 2, 3] });
  });

  test('are settled when the last who had to move leaves', async () => {
    const game = await create('rock-paper-scissors', 3);
    await move(game, 0, 'rock');
    await move(game, 1, 'paper');
    const rest = await parlor.api.command(game, 'resign', { seat: 2 });
    expect(rest).toMatchObject({ toMove: [0, 1], state: { rounds: [['rock', 'paper', null]], points: [0, 1, 0] } });
  });

  test('are made by the computer first, and unseen', async () => {
    const game = await parlor.api.create({
      type: 'rock-paper-scissors',
      players: [{ id: 'solo' }, { computer: 'easy' }],
    });
    expect([game.toMove, game.moves]).toEqual([[0], [{ seat: 1, hidden: true }]]);
    expect((await move(game, 0, 'rock')).state.rounds).toHaveLength(1);
  });

  test('are found by a seek', async () => {
    const seek = async () => (await parlor.api.post('/v1/seeks', { type: 'battleship', player: people(1)[0] })).body;
    await seek();
    const { id } = await seek();
    await parlor.settle();
    const { gameId } = await parlor.api.read(`/v1/seeks/${id}`);
    expect(await read({ id: gameId })).toMatchObject({ ranked: true, toMove: [0, 1] });
  });

  test.each(['round-robin', 'knockout'])('score nothing in a %s for two who both stay away', async (format) => {
    const request = {
      type: 'rock-paper-scissors',
      format,
      players: people(2),
      clock: { perMoveSeconds: 60 },
    };
    const { id } = (await parlor.api.post('/v1/tournaments', request)).body;
    await parlor.api.post(`/v1/tournaments/${id}/start`, {});
    await parlor.advance(600_000);
    const { status, standings } = await parlor.api.read(`/v1/tournaments/${id}`);
    expect(status).toBe('finished');
    expect(standings).toMatchObject([0, 1].map(() => ({ points: 0, withdrawn: 'no-show' })));
  });
});

describe('battleship', () => {
  const FLEET = 'a1-a5 c1-c4 e1-e3 g1-g3 i1-i2';
  const CELLS = 'a1 a2 a3 a4 a5 c1 c2 c3 c4 e1 e2 e3 g1 g2 g3 i1 i2'.split(' ');

  test('keeps a fleet secret, through shuffles and placing, until it is sunk', async () => {
    let game = await create('battleship', 2);
    const dealt = (await read(game, '?seat=0')).state.seas[0].ships;
    const shuffled = await move(game, 0, 'shuffle');
    expect(shuffled.toMove).toEqual([0, 1]);
    expect(shuffled.state.seas[0].ships).not.toEqual(dealt);
    expectRefusal(
      await parlor.api.attempt(game, 'moves', { seat: 1, move: FLEET.replace('c1-c4', 'a2-d2') }),
      422,
      'bad-fleet',
    );
    await move(game, 1, FLEET.toUpperCase());
    game = await move(game, 0, 'ready');
    expect([game.turn, game.moves[1], game.state.seas[1].ships]).toEqual([0, { seat: 1, hidden: true }, []]);
    for (const cell of CELLS) {
      game = await move(game, 0, cell);
      if (game.status === 'active') await move(game, 1, cell);
    }
    expect(game.result).toMatchObject({ reason: 'fleet-sunk', winners: [0] });
  });

  test('gives no hint on a copy of the sea that a player is firing at', async () => {
    const { id } = someone('Cheat');
    const [live, copy] = await Promise.all(
      [someone('Rival').id, id].map((other) =>
        parlor.api.create({ type: 'battleship', players: [{ id }, { id: other }] }),
      ),
    );
    const player = parlor.api.as((await parlor.api.post(`/v1/players/${id}/tokens`, {})).body.token);
    for (const game of [live, copy]) for (const seat of [0, 1]) await move(game, seat, FLEET);
    expect((await player.attempt(copy, 'hint')).status).toBe(200);
    for (const game of [live, copy])
      for (const cell of ['a1', 'b2', 'c3', 'd4']) for (const seat of [0, 1]) await move(game, seat, cell);
    expectRefusal(await player.attempt(copy, 'hint'), 403, 'forbidden');
  });
});

describe('reversi', () => {
  test('tells of a pass, and has undo and earlier positions from its rules alone', async () => {
    let game = await create('reversi', 2, { moves: 'd3c3b3b2f5a3a1' });
    const before = game.state;
    game = await move(game, 1, 'C 1');
    expect(game.turn).toBe(1);
    expect((await parlor.api.get(`/v1/games/${game.id}/board.txt`)).text).toContain('has no move, and must pass');
    expect((await read(game, '?atMove=7')).state).toEqual(before);
    for (const seat of [1, 0]) game = await parlor.api.command(game, 'undo', { seat });
    expect(game.state).toEqual(before);
  });

  test('is not analysed for its player while it is at stake, mirrored or not, but another line is', async () => {
    const game = await parlor.api.play(await create('reversi', 2), 'f5 d6 c3 d3');
    const player = parlor.api.as((await parlor.api.post(`/v1/players/${game.players[0].id}/tokens`, {})).body.token);
    const analyse = (moves: string) => player.post('/v1/analysis', { type: 'reversi', moves, thinkMs: 5 });
    for (const moves of ['f5d6c3d3', 'e6f4c3c4', 'f5d6c3d3c4']) expectRefusal(await analyse(moves), 403, 'forbidden');
    expect((await analyse('f5f6e6f4')).status).toBe(200);
  });
});

describe('teams', () => {
  const wordsOf = async (game, colour: string) =>
    (await read(game, '?seat=0')).state.cards.filter((card) => card.colour === colour).map(({ word }) => word);

  test('win together, and are rated against the other team alone', async () => {
    let game = await create('word-spies', 6);
    expect(game.teams).toEqual([0, 1, 0, 1, 0, 1]);
    expect((await read(game, '?seat=2')).state.cards.every(({ colour }) => colour === null)).toBe(true);
    const agents = await wordsOf(game, 'blue');
    expectRefusal(await parlor.api.attempt(game, 'moves', { seat: 0, move: `${agents[0]}s 1` }), 422, 'clue-on-table');
    expect((await move(game, 0, 'Zzz, 9')).toMove).toEqual([2, 4]);
    for (const word of agents) game = await move(game, 4, word);
    expect(game.result).toMatchObject({ winner: null, winners: [0, 2, 4], places: [1, 4, 1, 4, 1, 4] });
    expect(game.series).toMatchObject({ wins: [1, 0, 1, 0, 1, 0], draws: 0 });
    // Between two newcomers, a single game moves a rating by 162.
    expect(game.result.ratings.map(({ after }) => after - 1500)).toEqual([162, -162, 162, -162, 162, -162]);
    expect([await statsOf(game, 2), await statsOf(game, 3)]).toMatchObject([{ won: 1, drawn: 0 }, { lost: 1 }]);
  });

  test('lose to the assassin, and a captain who leaves is replaced', async () => {
    const game = await create('word-spies', 5);
    const [assassin] = await wordsOf(game, 'black');
    expect(await parlor.api.command(game, 'resign', { seat: 0 })).toMatchObject({ status: 'active', turn: 2 });
    await move(game, 2, 'zzz 1');
    expect((await move(game, 4, assassin)).result).toMatchObject({ reason: 'assassin', winners: [1, 3] });
  });

  test('of all win hangman together, and lose it together', async () => {
    const start = () => create('hangman', 1, { options: { shared: true }, seed: 'same' });
    const { answer } = (await parlor.api.command(await start(), 'resign', { seat: 0 })).state;
    const guess = (game, playerId: string, text: string) => parlor.api.command(game, 'moves', { playerId, move: text });
    let game = await start();
    expect(JSON.stringify(await guess(game, 'first', answer[0].toUpperCase()))).not.toContain(answer);
    expectRefusal(await parlor.api.attempt(game, 'moves', { playerId: 'second', move: answer[0] }), 422, 'word-used');
    expect((await guess(game, 'second', answer)).result.winners).toEqual([1, 2]);
    game = await start();
    for (const letter of [...'qzxjkvwfybhgmp'].filter((each) => !answer.includes(each)).slice(0, 7))
      game = await guess(game, 'first', letter);
    expect(game.result).toMatchObject({ reason: 'hanged', failed: true, winners: [] });
  });
});

describe('in chat', () => {
  test('two press the same board, and each alone is told what they chose', async () => {
    const [room, ann, bob] = [newRoom(parlor), someone('Ann'), someone('Bob')];
    const board = await room.pair(ann, bob, '/rps');
    const first = await room.press(ann, labelled(board, 'Rock'));
    expect(first.toast).toContain('Rock');
    expect(textOf(first)).not.toContain('✊');
    expect(textOf(first)).toContain('Still to choose: <b>Bob</b>');
    expect((await room.press(bob, labelled(board, 'Paper'))).game.state.points).toEqual([0, 1]);
  });

  test('each fleet is sent as a picture, unasked, and is answered from a private chat', async () => {
    const [room, own, ann, bob] = [newRoom(parlor), newRoom(parlor, { direct: true }), someone('Ann'), someone('Bob')];
    const { messages } = await room.pair(ann, bob, '/battleship');
    expect(messages.map(({ audience }) => audience)).toEqual(['room', ann.id, bob.id]);
    expect(new Set(messages.map(({ png }) => png)).size).toBe(3);
    expect(new Set(messages.map(({ replaceKey }) => replaceKey)).size).toBe(3);
    await room.heard();

    const shuffled = await own.press(ann, labelled({ messages: [messages[1]] }, 'Shuffle'));
    expect(shuffled.messages).toMatchObject([{ audience: ann.id, replaceKey: messages[1].replaceKey }]);
    await room.press(bob, labelled({ messages }, 'Ready'));
    await own.say(ann, 'ready');
    await room.heard();
    expect((await own.say(ann, 'e 5')).code).toBe('moved');
    const heard = await room.heard();
    expect(heard.messages.map(({ audience }) => audience)).toEqual(['room', bob.id]);
    expect(heard.messages[0].text).toContain('e5');
    expect(heard.messages[0].text.split('\n').length).toBeLessThan(8);
    expect((await own.say(ann, '/tictactoe')).code).toBe('started');
    expect((await newRoom(parlor).press(bob, buttonOf(heard, 'resign'))).code).toBe('not-found');
  });

  test('every letter of hangman can be reached within Discord’s five rows', async () => {
    const [room, ann] = [newRoom(parlor, { format: 'discord' }), someone('Ann')];
    const letters = new Set();
    for (let page = await room.say(ann, '/hangman'); page;) {
      expect(page.messages[0].buttons.length).toBeLessThanOrEqual(5);
      for (const { label } of buttonsOf(page)) if (/^[a-z]$/.test(label)) letters.add(label);
      const next = buttonsOf(page).find(({ label }) => label === '➡️');
      page = next && (await room.press(ann, next.data));
    }
    expect(letters.size).toBe(26);
  });
});
