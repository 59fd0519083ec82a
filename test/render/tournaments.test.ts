import { plain } from '../../src/core/render/rich-text.js';
import { pointsText, standingsText } from '../../src/features/tournaments/wording.js';
import { messages } from './sample-games.js';
import { sampleTournament } from './sample-tournaments.js';

const textOf = (tournament, most?) => plain(standingsText(tournament, messages.speakerFor('en'), most));

test('an open tournament lists who has joined, and an erased player has a number', () => {
  expect(textOf(sampleTournament('swiss', ['Ann', null], 0))).toBe(
    'Gomoku · Swiss · open to join\n2 players: Ann, Player 2',
  );
});

test('a running one has its table, with a tie-break where that decides, and its round', () => {
  const text = textOf(sampleTournament('swiss', ['Ann', 'Bob', 'Cy', 'Dee', 'Eve'], 3));
  expect(text).toMatch(
    /round 3 of 3\n\n1\. \w+ — 2 \(tie-break 6\)\n[^]*\n\nRound 3\n\w+ 1:0 \w+\n\w+ – \w+\n\w+ · bye$/,
  );
  expect([0, 0.5, 10.5].map(pointsText)).toEqual(['0', '½', '10½']);
});

test('a finished knockout has its places, its final and its winner', () => {
  expect(textOf(sampleTournament('knockout', ['Ann', 'Bob', 'Cy'], 2, true))).toBe(
    'Gomoku · Knockout · finished\n\n1. Ann\n2. Bob\n3. Cy\n\nFinal\nAnn 1:0 Bob\n\nAnn wins!',
  );
});

test('the largest fits a chat message, unless all of it is asked for', () => {
  const largest = sampleTournament('swiss', Array(256).fill('W'.repeat(64)), 1);
  expect(textOf(largest).length).toBeLessThan(2000);
  expect(textOf(largest, Infinity).match(/^\d+\. /gm)).toHaveLength(256);
});

test.each([
  ['en', /2\. Cy\n3\. Bob · no-show\n4\. Ann · banned\n\nFinal\nAnn – Bob · voided\n\nThere is no champion\.$/],
  ['ru', /Bob · неявка\n4\. Ann · бан\n[^]*аннулировано\n\nПобедителя нет\.$/],
  ['zh', /Bob · 缺席\n4\. Ann · 已封禁\n[^]*已作废\n\n本届没有冠军。$/],
])('a ban, a no-show, a void and the want of a champion are told in %s', (locale, expected) => {
  const tournament = sampleTournament('knockout', ['Ann', 'Bob', 'Cy'], 2, true, ({ entrants, rounds }) => {
    entrants[0].banned = entrants[1].noShow = rounds[1][0].voided = true;
    rounds[0][1].voided = true;
  });
  expect(plain(standingsText(tournament, messages.speakerFor(locale)))).toMatch(expected);
});
