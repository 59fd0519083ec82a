import { execFile } from 'node:child_process';
import { rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { packageFile } from '../../../src/package-files.js';
import { scratchFolder } from '../../support/processes.js';
import { fillCommunity, LADDER, type Size } from './community-data.js';
import { type Bench, type MeasuredServer, startParlor } from './servers.js';
import { median, millisecondsOf } from './workload.js';

const SIZES: Size[] = [
  { members: 2000, rooms: 20, days: 36 },
  { members: 20_000, rooms: 200, days: 365 },
];
const SAMPLES = 31;
const ROOM = 'room-7';

type Work = () => Promise<unknown>;
/** Prepares one sample, and gives the part that is timed. */
type Job = (parlor: MeasuredServer, member: string, size: Size) => Work | Promise<Work>;

const call =
  (method: string, path: string, body?: object): Job =>
  (parlor, member) =>
  () =>
    parlor.call(method, `/v1/${path.replace('MEMBER', member)}`, body);

async function newGame(parlor: MeasuredServer, body: object): Promise<string> {
  return (JSON.parse(await parlor.call('POST', '/v1/games', { room: ROOM, ...body })) as { id: string }).id;
}

const lastMove: Job = async (parlor, id) => {
  const game = await newGame(parlor, { type: 'tic-tac-toe', players: [{ id }, { id: `${id}-rival` }] });
  const move = (cell: string, index: number): Promise<string> =>
    parlor.call('POST', `/v1/games/${game}/moves`, { move: cell, seat: index % 2 });
  for (const [index, cell] of ['a1', 'a2', 'b1', 'b2'].entries()) await move(cell, index);
  return () => move('c1', 0);
};

const JOBS: Record<string, Job> = {
  'stats, 30 days': call('GET', `stats?room=${ROOM}`),
  'stats, every day':
    (parlor, _member, { days }) =>
    () =>
      parlor.call('GET', `/v1/stats?room=${ROOM}&days=${days}`),
  'the latest members': call('GET', `members?room=${ROOM}`),
  'a name that nobody has': call('GET', `members?room=${ROOM}&name=nobody`),
  'every season with its podium': call('GET', `seasons?room=${ROOM}`),
  "a season's board": call('GET', `leaderboards/all?room=${ROOM}&season=1&around=member-0`),
  'a page of bans': call('GET', `bans?room=${ROOM}`),
  'a page of the log': call('GET', `moderation-log?room=${ROOM}`),
  'a page of champions': call('GET', `champions?room=${ROOM}`),
  'a champion with their titles': call('GET', 'players/member-0'),
  'the last move of a game': lastMove,
  "voiding a player's games": call('POST', 'players/MEMBER/void', { room: ROOM }),
  'a timed ban': call('PUT', `bans/MEMBER?room=${ROOM}`, { seconds: 3600 }),
  'lifting it': call('DELETE', `bans/MEMBER?room=${ROOM}`),
  'a block': call('PUT', 'players/MEMBER/blocks/member-0'),
  "a player's blocks": call('GET', 'players/MEMBER/blocks'),
  'leaving a game': async (parlor, id) => {
    const game = await newGame(parlor, { type: 'word-builder', players: [{ id: 'host' }, { id }, { open: true }] });
    return () => parlor.call('POST', `/v1/games/${game}/leave`, { playerId: id });
  },
  'denying a word': async (parlor) => {
    const path = `/v1/rooms/${ROOM}/denied-words/table`;
    await parlor.call('DELETE', path);
    return () => parlor.call('PUT', path);
  },
  'an admin link': call('POST', 'admin-tokens', { room: ROOM }),
  'a recurring tournament': call('POST', 'tournaments', {
    type: 'gomoku',
    format: 'swiss',
    repeat: 'week',
    room: ROOM,
  }),
  'a new season': call('POST', 'seasons', { room: LADDER }),
  'erasing a member': call('DELETE', 'players/MEMBER'),
};

/** The whole command, its start included. */
async function describeExport(variables: Record<string, string>, folder: string): Promise<string> {
  const path = join(folder, 'backup.gz');
  const ms = await millisecondsOf(() =>
    promisify(execFile)(process.execPath, [packageFile('dist/cli/main.js'), 'export', path], { env: variables }),
  );
  return `${ms.toFixed(0)} (${(statSync(path).size / 1000).toFixed(0)} kB)`;
}

/** Each read and write of a community, at its usual size and at ten times that, in turns. */
export async function communityGrowth({ redis }: Bench): Promise<void> {
  for (const store of ['the embedded store', 'Redis']) {
    const folders = SIZES.map(scratchFolder);
    const parlors: MeasuredServer[] = [];
    const exports: string[] = [];
    for (const [index, size] of SIZES.entries()) {
      const variables: Record<string, string> =
        store === 'Redis'
          ? { REDIS_URL: redis.url, PARLOR_KEY_PREFIX: `size-${index}:` }
          : { PARLOR_DATA_DIR: folders[index]! };
      await fillCommunity(variables, size);
      parlors.push(await startParlor(null, variables));
      exports.push(await describeExport(variables, folders[index]!));
    }
    console.log(
      `On ${store}, median ms with ${SIZES.map(({ members }) => members).join(' and ')} members, and their ratio:`,
    );
    for (const [name, job] of Object.entries(JOBS)) {
      const times: number[][] = [[], []];
      for (let sample = 0; sample < SAMPLES; sample++) {
        for (const [index, parlor] of parlors.entries())
          times[index]!.push(await millisecondsOf(await job(parlor, `member-${40 * (sample + 1)}`, SIZES[index]!)));
      }
      const [usual, large] = times.map(median) as [number, number];
      console.log(`  ${name}: ${usual.toFixed(1)}, ${large.toFixed(1)}, ${(large / usual).toFixed(1)}`);
    }
    console.log(`  an export, once: ${exports.join(', ')}`);
    for (const parlor of parlors) await parlor.stop();
    for (const folder of folders) rmSync(folder, { recursive: true, force: true });
  }
}
