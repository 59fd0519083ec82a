import type { Page } from 'playwright-core';
import { X_WINS } from '../support/api.js';
import { describeIf } from '../support/needs.js';
import { useParlor } from '../support/parlor.js';
import { answer, button, chromiumPath, expectAccessible, expectText, PHONE, useBrowser } from './browser.js';

jest.setTimeout(180_000);

const [DAY, KEY] = [86_400_000, 'key-for-this-test'];
const NAMES = ['Ann', 'Bob', '<b>Cat</b>', 'Dan', 'Eve', 'Fay with a very long name that goes on and on', 'Gus'];
const members = NAMES.map((name, index) => ({ id: `u${index}`, name }));

describeIf(chromiumPath, 'Chromium')('a community', () => {
  const parlor = useParlor({ PARLOR_API_KEYS: `bot:${KEY}` }, { now: Date.now() - 12 * DAY });
  const visit = useBrowser();
  const app = () => parlor.api.as(KEY);
  const linkOf = async (path: string, body: object) => (await app().post(path, body)).body.url;
  const openTab = (page: Page, name: string) => page.getByRole('link', { name, exact: true }).click();

  /** With SCREENSHOTS set to a folder, it also leaves a picture there. */
  async function expectFit(page: Page, name: string) {
    await page.waitForFunction(() => !document.querySelector('.loading'));
    const path = `${process.env.SCREENSHOTS}/${name}-${page.viewportSize()!.width}.png`;
    if (process.env.SCREENSHOTS) await page.screenshot({ path, fullPage: true });
    await expectAccessible(page);
  }

  beforeAll(async () => {
    await app().put('/v1/rooms/side', { ladder: 'hall' });
    for (let day = 0; day <= 12; day++) {
      await parlor.advance(day === 0 ? 0 : DAY);
      for (let game = 0; game <= day % 3; game++) {
        const players = [members[game * 2], members[game * 2 + 1 + (day > 5 ? 1 : 0)]];
        await app().play(
          await app().create({ type: 'tic-tac-toe', players, room: game === 1 ? 'side' : 'hall' }),
          X_WINS,
        );
      }
    }
  });

  test.each([
    ['a desk', {}, 'Ann', 'u0'],
    ['a phone', PHONE, 'Eve', 'u4'],
  ])('is run from the admin page on %s', async (_, options, name, id) => {
    const page = await visit(await linkOf('/v1/admin-tokens', { room: 'hall', by: 'max' }), options);
    await expectText(page, 'Players by day');
    expect(page.url()).not.toContain('token');
    const chart = page.getByRole('slider', { name: 'Games by day' });
    await chart.press('ArrowLeft');
    expect(await chart.getAttribute('aria-valuetext')).toMatch(/Games 3$/);
    expect(await page.locator('.bars li').allInnerTexts()).toEqual(['Tic-tac-toe\n25', 'hall\n17', 'side\n8']);
    await expectFit(page, 'overview');

    await openTab(page, 'Members');
    await button(page, `Ban: ${name}`).click();
    await page.getByRole('dialog').getByLabel('Reason').fill('Used an engine');
    await expectFit(page, 'ban');
    await answer(page, 'Ban');
    await expectText(page, /Used an engine/);
    await expectText(page, '<b>Cat</b>');
    await expectFit(page, 'members');
    expect((await app().read('/v1/bans?room=side')).bans).toMatchObject([{ playerId: id, by: 'max' }]);
    await button(page, `Lift the ban: ${name}`).click();
    await answer(page, 'Lift the ban');
    await page.getByLabel('Name or id').fill(name.toLowerCase());
    await button(page, 'Find').click();
    await expectText(page, 'Nobody is banned');
    await button(page, `Void games: ${name}`).click();
    await page.getByRole('dialog').getByLabel('The last').selectOption('7 days');
    await answer(page, 'Void games');
    await expectText(page, /[1-9]\d* games were voided/);

    await openTab(page, 'Tournaments');
    await button(page, 'Hold a tournament').click();
    await page.getByRole('dialog').getByLabel('Name').fill('Cup');
    await page.getByLabel('Repeat').selectOption('Every week');
    await page.getByLabel('Starts, by').fill(new Date(Date.now() + 3 * DAY).toISOString().slice(0, 16));
    await expectFit(page, 'new-tournament');
    await answer(page, 'Hold a tournament');
    await button(page, 'Call off: Cup').waitFor();
    await expectFit(page, 'tournaments');
    await button(page, 'Call off: Cup').click();
    await answer(page, 'Call off');
    await expectText(page, 'None is open');

    await openTab(page, 'Settings');
    await page.getByLabel('Room', { exact: true }).selectOption('side');
    await page.getByRole('switch').click();
    const games = await page.getByRole('switch').isChecked();
    await button(page, 'Save').first().click();
    await expectText(page, 'Saved.');
    expect(await app().read('/v1/rooms/side')).toMatchObject({ ladder: 'hall', games });
    await page.getByLabel('Word', { exact: true }).fill('Moist');
    await button(page, 'Deny').click();
    await button(page, 'Allow moist').waitFor();
    await button(page, 'Begin a new season').click();
    await page.getByRole('dialog').getByLabel('Name').fill(`After ${name}`);
    await answer(page, 'Begin a new season');
    await expectText(page, `After ${name}`);
    await expectFit(page, 'settings');

    await openTab(page, 'Log');
    await expectText(page, new RegExp(`max. · banned · .${name}`));
    await expectFit(page, 'log');
    await openTab(page, 'Settings');
    await button(page, 'End all links').click();
    await answer(page, 'End all links');
    await expectText(page, 'needs an admin link');
  });

  test('is reached from the whole app’s admin page, in Russian', async () => {
    const page = await visit(await linkOf('/v1/admin-tokens', {}), { ...PHONE, locale: 'ru' });
    await page.getByRole('link', { name: 'side' }).click();
    await expectText(page, /Сообщество чата .side/);
    await expectText(page, 'Игроки по дням');
    await expectFit(page, 'russian');
  });

  test('shows a member its seasons, and lets them leave, take out and block', async () => {
    const [ann, bob] = await Promise.all(
      members.slice(0, 2).map(({ id }) => linkOf(`/v1/players/${id}/tokens`, { room: 'hall' })),
    );
    await app().post('/v1/seasons', { room: 'hall' });
    const page = await visit(`${ann}&leaderboards=all`, PHONE);
    await expectText(page, 'Nobody is on this board');
    await page.getByRole('link', { name: 'Season 1' }).click();
    await page.getByRole('rowheader', { name: '<b>Cat</b>' }).waitFor();
    await expectFit(page, 'seasons');

    const waiting = await app().create({
      type: 'word-builder',
      room: 'hall',
      players: [...members.slice(0, 3), { open: true }],
    });
    await page.goto(`${parlor.url}/#game=${waiting.id}`);
    await button(page, /Take .<b>Cat/).click();
    await expectFit(page, 'waiting');
    await button(await visit(`${bob}&game=${waiting.id}`), 'Give up my seat').click();
    await button(page, /Take .Bob/).waitFor({ state: 'detached' });
    expect((await app().read(`/v1/games/${waiting.id}`)).players).toEqual([
      members[0],
      ...Array(3).fill({ open: true }),
    ]);

    const played = await app().play(await app().create({ type: 'tic-tac-toe', players: members.slice(0, 2) }), X_WINS);
    await page.goto(`${parlor.url}/#game=${played.id}`);
    await button(page, /^Block .Bob/).click();
    await button(page, /^Unblock .Bob/).waitFor();
    expect((await app().read('/v1/players/u0/blocks')).blocks).toMatchObject([{ playerId: 'u1' }]);
  });
});
