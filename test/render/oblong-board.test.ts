import { boardButtons } from '../../src/chat/buttons.js';
import { PLATFORMS } from '../../src/chat/platforms.js';
import { speakerFor } from '../../src/render/messages/index.js';
import { Canvas } from '../../src/render/picture/canvas.js';
import { drawGrid } from '../../src/render/picture/grid.js';
import { plain } from '../../src/render/rich-text.js';
import { gridText } from '../../src/render/text-board.js';
import { viewOf } from '../../src/play/view.js';
import { newGame } from '../support/core.js';

// No game of the catalog has such a board, but one that is added may.
const scene: any = {
  kind: 'grid',
  style: 'stones',
  rows: ['...', '..x'],
  lastMove: 'c2',
  winningLine: [],
  forbidden: [],
};

test('the text of a board wider than it is high names every column', () => {
  expect(plain(gridText(scene))).toBe('   a b c\n1  . . .\n2  . .(X)');
});

test('its buttons name their own cells', () => {
  const game = viewOf(newGame({ type: 'tic-tac-toe' }), null, '');
  const [top, bottom] = boardButtons(game, scene, speakerFor('en'), PLATFORMS.telegram);
  expect([...top, ...bottom].map(({ data }) => data.split(':').at(-1)).join(' ')).toBe('a1 b1 c1 a2 b2 c2');
});

test.each(['stones', 'marks'])('its picture in %s is wider too, with every label', (style) => {
  const canvas = new Canvas({} as any);
  const text = jest.spyOn(canvas, 'text').mockImplementation();
  const [, width, height] = /width="(\d+)" height="(\d+)"/.exec(drawGrid(canvas, { ...scene, style })).map(Number);
  expect(width).toBeGreaterThan(height);
  expect(new Set(text.mock.calls.map(([label]) => label))).toEqual(new Set('abc12'));
});
