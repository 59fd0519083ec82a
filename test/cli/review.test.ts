import { spawnSync } from 'node:child_process';
import { verdictsOn } from '../../src/features/reviews/verdicts.js';

const review = (input, ...args) =>
  spawnSync(process.execPath, ['dist/cli/main.js', 'review', '--think-ms', '10', ...args], { input, encoding: 'utf8' });

test('the best move is never blamed for what the search saw only after it', () => {
  const moves = [
    { seat: 0, move: 'a1', best: 'b1', chance: 0.6 },
    { seat: 1, move: 'a2', best: 'a2', chance: 0.55 },
    { seat: 0, move: 'a3', best: 'a3', chance: 0.55 },
  ];
  expect(verdictsOn(moves, 0).map(({ fault }) => fault)).toEqual(['blunder', undefined, undefined]);
});

test('prints a chance for each move, the foul that ends the game, and the mistakes', () => {
  const { stdout, stderr, status } = review('f8 a1 g8 a3 h6 a5 h7 o15 h8', '-', '--variant', 'renju');
  expect({ stderr, status }).toEqual({ stderr: '', status: 0 });
  expect(stdout.match(/^ +\d+\. (Black|White) [a-o]\d+ +\d+% /gm)).toHaveLength(9);
  expect(stdout).toContain('Black made a forbidden move. White won.');
  expect(stdout).toMatch(/Move 9, h8, took Black from \d+% to 0%/);
});

test('says in one line why a file cannot be reviewed', () => {
  expect(review('(;B[hh];B[ii])', '-')).toMatchObject({
    status: 1,
    stderr: '-: line 1: move 2 is out of turn: white is to move.\n',
  });
});
