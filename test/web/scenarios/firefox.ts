import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import type { Served } from '../../support/system.js';
import { firefoxPath } from '../browser.js';

export function inFirefox(parlor: Served) {
  test('a game by link with its review, discs, and a word guess', async () => {
    // In a process of its own, since jest cannot load Puppeteer's modules.
    const { stdout } = await promisify(execFile)(
      process.execPath,
      ['test/web/firefox-flows.js', firefoxPath, parlor.url],
      { timeout: 170_000, killSignal: 'SIGINT' },
    );
    expect(JSON.parse(stdout)).toEqual({
      verdict: 'Move 2, b1, lost the game. b2 was better.',
      discs: 2,
      marks: ['near', 'near', 'exact', 'near', 'absent'],
      tilesAreSquare: true,
      faults: [],
    });
  });
}
