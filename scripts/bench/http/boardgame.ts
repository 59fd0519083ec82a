import { execSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { type EventEmitter, once } from 'node:events';
import { existsSync, mkdirSync } from 'node:fs';
import { createRequire } from 'node:module';
import { packageFile } from '../../../src/package-files.js';
import { type MeasuredServer, startServer } from './servers.js';
import { GAME_MOVES, QUIET_CELLS } from './workload.js';

/** Installed on first use, so that its 160 packages are not every contributor's. */
const FOLDER = packageFile('.cache/peers');
const PEER = 'boardgame.io@0.50.2';

type Socket = EventEmitter & { close(): void };

/** Gives the folder that it is in. */
export function installBoardgame(): string {
  if (!existsSync(`${FOLDER}/node_modules/boardgame.io`)) {
    mkdirSync(FOLDER, { recursive: true });
    execSync(`npm install --prefix . --ignore-scripts --no-package-lock ${PEER}`, { cwd: FOLDER, stdio: 'inherit' });
  }
  return FOLDER;
}

export function startBoardgame(): Promise<MeasuredServer> {
  return startServer('scripts/bench/http/boardgame-server.js', [], { PEER_FOLDER: installBoardgame() });
}

/** One socket makes both players' moves, so that a move has one answer, as it has over HTTP. */
export async function openMatch(server: MeasuredServer): Promise<{ play(): Promise<void>; close(): void }> {
  const { io } = createRequire(`${FOLDER}/`)('socket.io-client') as { io(url: string, options: object): Socket };
  const socket = io(`http://127.0.0.1:${server.port}/gomoku`, { transports: ['websocket'], forceNew: true });
  const matchId = randomUUID();
  socket.emit('sync', matchId, null, undefined, 2);
  await once(socket, 'sync');
  return {
    async play() {
      for (let index = 0; index < GAME_MOVES; index++) {
        const playerID = String(index % 2);
        const action = { type: 'MAKE_MOVE', payload: { type: 'place', args: [QUIET_CELLS[index]], playerID } };
        socket.emit('update', action, index, matchId, playerID);
        const [, state] = (await once(socket, 'update')) as [string, { _stateID: number }];
        if (state._stateID !== index + 1) throw new Error('boardgame.io did not take the move.');
      }
    },
    close: () => socket.close(),
  };
}
