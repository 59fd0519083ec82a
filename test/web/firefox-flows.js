// Plays the main flows in Firefox, over WebDriver BiDi, and prints what it saw. Arguments: the program, and Parlor's URL.
import { setTimeout as sleep } from 'node:timers/promises';
import puppeteer from 'puppeteer-core';

const [executablePath, url] = process.argv.slice(2);
const browser = await puppeteer.launch({ browser: 'firefox', executablePath, timeout: 120_000 });
const faults = [];

async function visit(address) {
  const page = await (await browser.createBrowserContext()).newPage();
  page.setDefaultTimeout(45_000);
  page.on('pageerror', (error) => faults.push(error.message));
  await page.setViewport({ width: 1100, height: 900 });
  await page.goto(address);
  return page;
}

async function click(page, selector) {
  // A window that lies behind another draws no frames, for which a click waits.
  await page.bringToFront();
  await (await page.waitForSelector(selector)).click();
}

const choose = (page, name) => click(page, `xpath/.//label[descendant-or-self::*[text()="${name}"]]/input`);
const playCell = (page, name) => click(page, `[aria-label="${name}"][aria-disabled=false]`);

async function press(page, name) {
  await click(page, `xpath/.//button[normalize-space()="${name}"]`);
  // Or the next press on that spot would be the tail of a double one.
  await sleep(450);
}

async function start(page, ...choices) {
  await click(page, '.brand');
  for (const name of choices) await choose(page, name);
}

try {
  const ann = await visit(url);
  await start(ann, 'Tic-tac-toe', 'Friend by link');
  await press(ann, 'Start game');
  const bob = await visit(await (await ann.waitForSelector('.copyable input')).evaluate((input) => input.value));
  await press(bob, 'Join the game');
  for (const [index, move] of ['a1', 'b1', 'b2', 'c3', 'a2', 'c2', 'a3'].entries())
    await playCell(index % 2 ? bob : ann, move);
  await press(bob, 'Review');
  const verdict = await (await bob.waitForSelector('.losing-move')).evaluate((button) => button.textContent);

  await start(ann, 'Connect Four', 'Computer');
  await press(ann, 'Start game');
  await playCell(ann, 'Column 4');
  await ann.waitForSelector('.move-list li:nth-child(2)');
  const discs = (await ann.$$('.board .piece')).length;

  await start(ann, 'Word guess');
  await click(ann, 'summary');
  await (await ann.waitForSelector('.more-options input[type=text]')).type('crane\n');
  await ann.waitForSelector('.slots');
  await ann.keyboard.type('react\n');
  await ann.waitForSelector('.slots .exact');
  const marks = await ann.$$eval('.slots .tile:not(.blank)', (tiles) => tiles.map((tile) => tile.classList[1]));
  const tilesAreSquare = await ann.$eval(
    '.slots .tile',
    (tile) => tile.offsetWidth > 30 && tile.offsetWidth === tile.offsetHeight,
  );
  process.stdout.write(JSON.stringify({ verdict, discs, marks, tilesAreSquare, faults }));
} finally {
  await browser.close();
}
