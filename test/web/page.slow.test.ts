import { rmSync } from 'node:fs';
import { describeIf } from '../support/needs.js';
import { scratchFolder } from '../support/processes.js';
import { type Served, useInstances } from '../support/system.js';
import { chromiumPath, firefoxPath, useBrowser } from './browser.js';
import { boardGames } from './scenarios/board-games.js';
import { comfort } from './scenarios/comfort.js';
import { connection } from './scenarios/connection.js';
import { explanations } from './scenarios/explanations.js';
import { players } from './scenarios/players.js';
import { records } from './scenarios/records.js';
import { inFirefox } from './scenarios/firefox.js';
import { links } from './scenarios/links.js';
import { presses } from './scenarios/presses.js';
import { roomGames } from './scenarios/room-games.js';
import { teamsAndSecrets } from './scenarios/teams-and-secrets.js';
import { withKeys } from './scenarios/with-keys.js';
import { wordGames } from './scenarios/word-games.js';
import { wording } from './scenarios/wording.js';

jest.setTimeout(180_000);

// One file, so that one browser runs at a time and one service does for nearly all.
const parlor = {} as Served;
const serve = useInstances();
const folder = scratchFolder();
beforeAll(async () => {
  const usersOwn = { PARLOR_GAMES: 'examples/nim', PARLOR_MESSAGES_DIR: 'test/web/messages' };
  Object.assign(parlor, await serve({ ...usersOwn, PARLOR_DATA_DIR: folder }));
});
afterAll(() => rmSync(folder, { recursive: true, force: true }));

describeIf(chromiumPath, 'Chromium')('the play page', () => {
  const visit = useBrowser();
  for (const scenarios of [
    boardGames,
    wordGames,
    roomGames,
    teamsAndSecrets,
    presses,
    connection,
    links,
    comfort,
    wording,
    records,
    explanations,
  ]) {
    scenarios(parlor, visit);
  }
  describe('with keys, behind a proxy with a path', () => withKeys(visit));
  describe('for players with links', () => players(visit));
});

describeIf(firefoxPath, 'Firefox')('the play page in Firefox', () => inFirefox(parlor));
