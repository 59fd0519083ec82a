import { apiAt } from '../../support/api.js';
import type { Served } from '../../support/system.js';
import { button, cell, expectAccessible, expectStatus, PHONE, type Visit } from '../browser.js';

export function teamsAndSecrets(parlor: Served, visit: Visit) {
  async function sitAt(type: string, count: number, seat: number, more = {}) {
    const api = apiAt(parlor.url);
    const players = ['Ann', 'Bob', 'Cy', 'Dee'].slice(0, count).map((name) => ({ id: `${type}-${name}`, name }));
    const game = await api.create({ type, players, ...more });
    const { url } = await api.command(game, 'tokens', { seat });
    const page = await visit(`${parlor.url}/${url.slice(url.indexOf('#'))}`, PHONE);
    return { api, game, page, move: (by: number, move: string) => api.command(game, 'moves', { seat: by, move }) };
  }

  test('a hand is chosen on the page while the other is secret', async () => {
    const { page, move } = await sitAt('rock-paper-scissors', 2, 1, { options: { wins: 1 } });
    await move(0, 'rock');
    await page.getByText('secret move').waitFor();
    await button(page, '✋ Paper').click();
    await expectStatus(page, /You win/);
  });

  test('a fleet is shuffled and readied, and a shot lands in the other sea', async () => {
    const { page, move } = await sitAt('battleship', 2, 0);
    await button(page, '🔀 Shuffle').click();
    await move(1, 'a1-a5 c1-c4 e1-e3 g1-g3 i1-i2');
    await page.getByText('secret move').waitFor();
    await page.locator('button[aria-disabled=false]', { hasText: 'Ready' }).click();
    await page.locator('.far [aria-label="a1"][aria-disabled=false]').click();
    await page.locator('.far [aria-label="a1, hit"]').waitFor();
    expect(await page.locator('.far .ship').count()).toBe(0);
    await expectAccessible(page);
  });

  test('a team-mate turns a card, and the other team is told that it has won', async () => {
    const { api, game, page, move } = await sitAt('word-spies', 4, 2);
    await move(0, 'zzz 1');
    const { cards } = (await api.read(`/v1/games/${game.id}?seat=0`)).state;
    await button(page, cards.find(({ colour }) => colour === 'black').word).click();
    await expectStatus(page, /Bob, Dee. win/);
    await expectAccessible(page);
  });

  test('a review of Reversi shows the discs as they were', async () => {
    const { api, game, page, move } = await sitAt('reversi', 2, 0);
    await cell(page, 'd3').click();
    await cell(page, 'd4, Black').waitFor();
    await move(1, 'c3');
    await api.command(game, 'resign', { seat: 1 });
    await button(page, 'Review').click();
    await page.getByRole('slider').fill('1');
    await cell(page, 'c3').waitFor();
    expect(await cell(page, 'd4, Black').count()).toBe(1);
  });
}
