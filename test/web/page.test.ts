import { describeIf } from '../support/needs.js';
import { useParlor } from '../support/parlor.js';
import { chromiumPath, firefoxPath, useBrowser } from './browser.js';
import { boardGames } from './scenarios/board-games.js';
import { comfort } from './scenarios/comfort.js';
import { connection } from './scenarios/connection.js';
import { inFirefox } from './scenarios/firefox.js';
import { links } from './scenarios/links.js';
import { presses } from './scenarios/presses.js';
import { roomGames } from './scenarios/room-games.js';
import { withKeys } from './scenarios/with-keys.js';
import { wordGames } from './scenarios/word-games.js';

jest.setTimeout(180_000);

// One file, so that one browser runs at a time and one service does for nearly all.
const parlor = useParlor({ PARLOR_GAMES: 'examples/nim' });

describeIf(chromiumPath, 'Chromium')('the play page', () => {
  const visit = useBrowser();
  for (const scenarios of [boardGames, wordGames, roomGames, presses, connection, links, comfort]) {
    scenarios(parlor, visit);
  }
  describe('with keys, behind a proxy with a path', () => withKeys(visit));
});

describeIf(firefoxPath, 'Firefox')('the play page in Firefox', () => inFirefox(parlor));
