import { FairQueue } from '../../src/core/service/fair-queue.js';

function busyQueue() {
  const queue = new FairQueue({ places: 1, perApp: 3, perToken: 1, name: 'things' });
  const done: string[] = [];
  let release;
  const blocking = queue.run({ app: 'blocker' }, () => new Promise((resolve) => (release = resolve)));
  const add = (name, call, options?) =>
    queue.run(call, () => void done.push(name), options).catch(({ code }) => done.push(`${name} ${code}`));
  return { add, finish: async (...work) => (release(), await Promise.all([blocking, ...work]), done) };
}

const token = (text): any => ({ app: 'a', token: { kind: 'seat', text } });

test('apps take turns, urgent work goes first, and only the greedy are refused', async () => {
  const { add, finish } = busyQueue();
  const greedy = ['a1', 'a2', 'a3', 'a4'].map((name) => add(name, { app: 'a' }));
  expect(await finish(...greedy, add('b1', { app: 'b' }), add('reply', { app: 'a' }, { urgent: true }))).toEqual([
    'a4 overloaded',
    'reply',
    'a1',
    'b1',
    'a2',
    'a3',
  ]);
});

test('a token has an allowance of its own, and takes turns with its app', async () => {
  const { add, finish } = busyQueue();
  const work = [add('a1', { app: 'a' }), add('a2', { app: 'a' }), add('t1', token('t')), add('t2', token('t'))];
  expect(await finish(...work)).toEqual(['t2 overloaded', 'a1', 't1', 'a2']);
});

test('work whose caller has gone is dropped', async () => {
  const { add, finish } = busyQueue();
  const caller = new AbortController();
  const work = [add('gone', { app: 'a', hangUp: () => caller.signal }), add('next', { app: 'a' })];
  caller.abort();
  await work[0];
  expect(await finish(...work)).toEqual(['gone overloaded', 'next']);
});
