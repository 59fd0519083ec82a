import { existsSync, readFileSync } from 'node:fs';
import { type Browser, type BrowserContextOptions, chromium, type Locator, type Page } from 'playwright-core';
import { findProgram } from '../support/programs.js';

const MAC_CHROME = '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome';

export const chromiumPath =
  process.env.CHROMIUM_PATH ??
  findProgram('chromium', 'chromium-browser', 'google-chrome') ??
  [MAC_CHROME].find(existsSync);
export const firefoxPath = process.env.FIREFOX_PATH ?? findProgram('firefox-esr', 'firefox');

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
export const ON_ITS_SIDE = { width: 640, height: 360 };

/** A refusal is logged as a failed load. Anything else in the console, such as a breach of the policy, is a fault. */
const EXPECTED_NOISE = /^Failed to load resource/;

/** Runs in the page. A test presses faster than a person, so each press but a double click's second is dated a second on. */
function spacePresses() {
  let delay = 0;
  const redate = (press: MouseEvent) =>
    Object.defineProperty(press, 'timeStamp', { value: press.timeStamp + (delay += press.detail === 2 ? 0 : 1000) });
  addEventListener('click', redate, { capture: true });
}

/** One browser for all the tests. Each visit is by somebody new, with their own storage. */
export function useBrowser() {
  let browser: Browser;
  const faults: string[] = [];
  beforeAll(async () => {
    browser = await chromium.launch({ executablePath: chromiumPath, args: ['--disable-gpu', '--disable-quic'] });
  });
  afterEach(async () => {
    await Promise.all(browser.contexts().map((context) => context.close()));
    expect(faults.splice(0)).toEqual([]);
  });
  afterAll(() => browser.close());

  return async function visit(url: string, options: BrowserContextOptions = {}, prepare?: () => void): Promise<Page> {
    const context = await browser.newContext({ locale: 'en', reducedMotion: 'reduce', ...options });
    context.setDefaultTimeout(Number(process.env.PAGE_TIMEOUT_MS ?? 45_000));
    await context.addInitScript(spacePresses);
    const page = await context.newPage();
    page.on('pageerror', (error) => faults.push(error.message));
    page.on('console', (message) => {
      if (message.type() === 'error' && !EXPECTED_NOISE.test(message.text())) faults.push(message.text());
    });
    if (prepare) await page.addInitScript(prepare);
    await page.goto(url);
    return page;
  };
}

export type Visit = ReturnType<typeof useBrowser>;

export const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true });

/** By its label, since finding a role among a large board's buttons is slow. */
export const cell = (page: Page, name: string) => page.locator(`[role=grid] [aria-label="${name}"]`);

/** Names are set between invisible marks of direction, for which a `.` stands in a pattern. */
export const expectStatus = (page: Page, text: string | RegExp) =>
  page.locator('[role=status]', { hasText: text }).waitFor();

export const expectText = (page: Page, text: string | RegExp) => page.getByText(text).first().waitFor();

export const expectMoves = (page: Page, count: number) =>
  page.waitForFunction((wanted) => document.querySelectorAll('.move-list li').length === wanted, count);

export const gameIdOf = (page: Page) => new URLSearchParams(new URL(page.url()).hash.slice(1)).get('game');

/** Fills in the new-game form by the names of its choices, and starts. */
export async function startGame(page: Page, choices: string[], fields: Record<string, string> = {}) {
  for (const name of choices) await page.getByRole('radio', { name }).check();
  for (const [label, value] of Object.entries(fields)) await page.getByLabel(label).fill(value);
  await button(page, 'Start game').click();
  await page.locator('.game').waitFor();
}

export async function answer(page: Page, name: string) {
  await page.getByRole('dialog').getByRole('button', { name, exact: true }).press('Enter');
}

export async function expectInSight(target: Locator) {
  const { y, height } = await target.boundingBox();
  const scrolled = await target.page().evaluate(() => scrollY);
  expect(scrolled + y + height).toBeLessThanOrEqual(target.page().viewportSize().height);
}

/** Types a move and sends it, once the page will take it. */
export async function typeMove(page: Page, move: string) {
  await page.locator('.move-input input').fill(move);
  await page.locator('.move-form .primary[aria-disabled=false]').waitFor();
  await page.keyboard.press('Enter');
}

const AXE = readFileSync(require.resolve('axe-core/axe.min.js'), 'utf8');

export async function expectAccessible(page: Page) {
  await page.evaluate(AXE);
  const { violations } = await page.evaluate(() =>
    (globalThis as any).axe.run({ preload: false, resultTypes: ['violations'] }),
  );
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html).join(' ')}`)).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(page.viewportSize().width);
}
