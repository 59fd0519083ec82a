import { cellName } from '../../../src/games/board/cells.js';
import { looksLikeCell, readCell } from '../../../src/games/board/read-cell.js';

const square = (size: number) => ({ columns: size, rows: size });

function read(typed: string, size: number) {
  try {
    return cellName(readCell(typed, square(size)), size);
  } catch (error: any) {
    return [error.code, ...(error.facts.suggestions ?? [])].join(' ');
  }
}

test('reads back every cell of every size, by name and by row and column', () => {
  for (const size of [3, 5, 15, 26]) {
    const names = Array.from({ length: size * size }, (_, cell) => cellName(cell, size));
    expect(names.map((name) => read(name.toUpperCase(), size))).toEqual(names);
    expect(names.map((_, cell) => read(`${Math.floor(cell / size) + 1} ${(cell % size) + 1}`, size))).toEqual(names);
  }
});

test.each([
  ['"h8"', 15, 'h8'],
  ['(3, 4)', 15, 'd3'],
  ['h–8', 15, 'h8'],
  ['h\u00a008!', 15, 'h8'],
  ['\ufeffс3\n', 15, 'c3'],
  ['5\ufe0f\u20e3', 3, 'b2'],
  ['н8', 15, 'ambiguous-move h8 n8'],
  ['Н8', 9, 'h8'],
  ['111', 15, 'ambiguous-move k1 a11'],
  ['22', 3, 'ambiguous-move b2'],
  ['10', 3, 'off-board'],
  ['б2', 3, 'b2'],
  ['в1', 3, 'ambiguous-move b1 c1'],
  ['г1', 3, 'off-board'],
  ['г4', 15, 'ambiguous-move d4 g4'],
  ['р8', 15, 'ambiguous-move h8'],
  ['ф1', 3, 'ambiguous-move a1'],
  ['ш9', 15, 'ambiguous-move i9'],
  ['р16', 15, 'off-board'],
  ['ж1', 15, 'unreadable-move'],
  ['h', 15, 'unreadable-move'],
  ['1 2 3', 15, 'unreadable-move'],
  ['', 3, 'unreadable-move'],
])('%j on %i gives %s', (typed, size, expected) => {
  expect(read(typed, size)).toBe(expected);
});

test('talk does not look like a cell', () => {
  const cells = ['h8', 'H 8', 'h-8', '8 8', '3,4', 'К10', 'б2', 'р8'];
  const talk = ['ok', '100', '2026', 'z99', '+1', '9:15', '3.5', '2/3', '2 - 1', 'в 5', 'к 9', '5 м', '5к'];
  expect([...cells, ...talk].filter((text) => looksLikeCell(text, square(15)))).toEqual(cells);
});

test('a board that is not square is read, and refused, by both of its sides', () => {
  const size = { columns: 7, rows: 6 };
  expect(readCell('g6', size)).toBe(41);
  expect(() => readCell('a7', size)).toThrow(
    expect.objectContaining({
      message: expect.stringContaining('a to g, rows from 1 to 6'),
      facts: { limit: 7, ...size },
    }),
  );
});
