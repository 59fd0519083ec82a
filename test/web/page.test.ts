import { describeIf } from '../support/needs.js';
import { useParlor } from '../support/parlor.js';
import { chromiumPath, useBrowser } from './browser.js';
import { boardGames } from './scenarios/board-games.js';
import { comfort } from './scenarios/comfort.js';
import { links } from './scenarios/links.js';
import { wordGames } from './scenarios/word-games.js';

jest.setTimeout(180_000);

// One file, so that one browser and one service do for all.
describeIf(chromiumPath, 'Chromium')('the play page', () => {
  const parlor = useParlor();
  const visit = useBrowser();
  for (const scenarios of [boardGames, wordGames, links, comfort]) scenarios(parlor, visit);
});
