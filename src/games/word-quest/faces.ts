const INK = '#2b2440';
const WHITE = '#ffffff';

const shape = (d: string, fill: string): string =>
  `<path d="${d}" fill="${fill}" stroke="${INK}" stroke-width="2.5" stroke-linejoin="round"/>`;
const patch = (d: string, fill: string): string => `<path d="${d}" fill="${fill}"/>`;
const line = (d: string, stroke = INK, width = 2.5): string =>
  `<path d="${d}" fill="none" stroke="${stroke}" stroke-width="${width}" stroke-linecap="round" stroke-linejoin="round"/>`;
const oval = (x: number, y: number, rx: number, ry: number, fill: string): string =>
  `<ellipse cx="${x}" cy="${y}" rx="${rx}" ry="${ry}" fill="${fill}" stroke="${INK}" stroke-width="2.5"/>`;
const dot = (x: number, y: number, r: number, fill: string): string =>
  `<circle cx="${x}" cy="${y}" r="${r}" fill="${fill}"/>`;

/** Draws the left half's shapes on both sides. */
const both = (...left: string[]): string =>
  `${left.join('')}<g transform="matrix(-1 0 0 1 100 0)">${left.join('')}</g>`;

const bead = (x: number, y: number, r = 4.5): string => dot(x, y, r, INK) + dot(x - r / 3, y - r / 3, r / 3, WHITE);
const eye = (x: number, y: number, r = 8, white = WHITE): string => oval(x, y, r, r, white) + bead(x + 1, y + 1, r / 2);
const blush = (x: number, y: number): string => dot(x, y, 4.5, '#ff9aa8');
const smile = (y: number, half = 7): string => line(`M${50 - half} ${y}q${half} ${half} ${half * 2} 0`);
const brow = (x: number, y: number): string => line(`M${x - 8} ${y - 3}l15 6`, INK, 3.5);
const fang = (x: number, y: number, length = 7): string =>
  `<path d="M${x - 3} ${y}l3 ${length}l3 ${-length}z" fill="${WHITE}" stroke="${INK}" stroke-width="1.5" stroke-linejoin="round"/>`;

const face = (emoji: string, ...shapes: string[]): { emoji: string; drawing: string } => ({
  emoji,
  drawing: shapes.join(''),
});

/** Each monster's drawing, and the emoji that stands for it in text. */
export const FACES: Readonly<Record<string, ReturnType<typeof face>>> = {
  slime: face(
    '🟢',
    shape('M10 76C10 50 30 34 44 24c4-3 4-8 3-12c20 10 43 36 43 64c0 16-80 16-80 0z', '#7ddc6f'),
    line('M24 56q4-11 13-17', '#d6f9c9', 4),
    both(bead(37, 62, 5.5), blush(26, 71)),
    shape('M43 70h14q-1 9-7 9t-7-9z', '#e2566f'),
  ),
  snail: face(
    '🐌',
    oval(62, 54, 30, 30, '#f0a04b'),
    line('M62 56a5 5 0 1 1 7-6a12 12 0 0 1-14 14a19 19 0 0 1 1-29a22 22 0 0 1 24 10', '#a85a1e', 3),
    line('M18 48l-4-18M30 48l4-18'),
    shape('M8 60c0-20 32-20 32 0q0 16 14 17h30q10 4 11 12H26Q8 88 8 60z', '#f7e3a8'),
    eye(13, 26, 7),
    eye(34, 26, 7),
    line('M17 61q7 7 14 0'),
    blush(32, 71),
  ),
  bee: face(
    '🐝',
    both(shape('M34 44C4 50-2 14 18 18q14 4 20 20z', '#d9f2ff'), line('M44 30q-1-12-7-17'), dot(36, 12, 4, INK)),
    shape('M44 84l6 13l6-13z', INK),
    oval(50, 57, 31, 30, '#ffd23f'),
    patch('M21 66q29 9 58 0l-4 9q-25 8-50 0z', INK),
    both(bead(38, 50, 5), brow(37, 41), blush(28, 58)),
    smile(58, 5),
  ),
  boar: face(
    '🐗',
    both(shape('M18 42Q4 26 10 12q20 2 28 16z', '#8a5a3c'), patch('M19 34q-6-8-4-16q9 2 14 10z', '#e9a08f')),
    oval(50, 56, 38, 34, '#a9714b'),
    shape('M38 26l2-15l7 7l4-13l5 13l6-7v15q-12 10-24 0z', '#5d3a26'),
    both(eye(33, 50, 7), brow(33, 41), shape('M34 82Q16 80 18 60q6 11 18 11z', '#fff8e7')),
    oval(50, 71, 17, 13, '#f2b0a0'),
    both(dot(44, 71, 3.2, INK)),
  ),
  frog: face(
    '🐸',
    both(oval(28, 32, 16, 16, '#45b6a0')),
    oval(50, 61, 43, 28, '#45b6a0'),
    both(dot(28, 34, 14, '#45b6a0'), eye(28, 32, 10, '#fff3b0'), blush(17, 63), dot(45, 52, 1.6, INK)),
    shape('M52 71v9a7 7 0 0 0 14 0v-12z', '#f2708a'),
    line('M25 62q25 19 50 0'),
  ),
  toadstool: face(
    '🍄',
    shape('M31 48Q22 92 38 92h24q16 0 7-44z', '#fdf0d5'),
    shape('M6 46C8 0 92 0 94 46q0 10-44 10T6 46z', '#b45ad6'),
    dot(28, 34, 7, WHITE),
    dot(53, 23, 6, WHITE),
    dot(74, 38, 8, WHITE),
    dot(49, 43, 4, WHITE),
    both(bead(40, 69, 4), line('M34 65h11'), blush(34, 78)),
    line('M45 80q6 4 11-2'),
  ),
  snake: face(
    '🐍',
    shape('M78 82q14-4 13-22q9 22-7 30z', '#9ccc3c'),
    oval(50, 83, 37, 11, '#9ccc3c'),
    oval(50, 70, 27, 10, '#b5dd5a'),
    shape('M39 46h22v22q-11 7-22 0z', '#f4efa6'),
    oval(50, 32, 29, 22, '#9ccc3c'),
    both(oval(37, 26, 8, 8, '#ffe66b'), line('M38 22v8', INK, 3.5), fang(39, 43)),
    line('M50 46v13l-4 5m4-5l4 5', '#e2456a'),
    line('M32 40q18 9 36 0'),
  ),
  witch: face(
    '🧙',
    shape('M26 44Q8 70 10 90l12-5l6 7h44l6-7l12 5q2-20-16-46z', '#f08a3c'),
    oval(50, 65, 26, 27, '#a5d87a'),
    shape('M30 40Q40 10 56 4q14 0 22 14q-10-4-15 0l8 22z', '#5b3fa0'),
    patch('M34 31h33l2 7H31z', '#ffd23f'),
    oval(50, 43, 43, 7, '#5b3fa0'),
    both(eye(38, 61, 6)),
    line('M37 77q13 11 26 0'),
    fang(56, 82, 5),
    shape('M48 63q16 8 10 11q-5 2-11-2', '#8cc45f'),
  ),
  bat: face(
    '🦇',
    both(shape('M32 46Q18 28 3 36q-1 16 2 32q7-9 12 2q7-9 15 0z', '#5d4f8c'), shape('M30 42l-1-28l18 18z', '#8674bd')),
    oval(50, 55, 25, 26, '#8674bd'),
    both(eye(39, 50, 7.5, '#ffe66b'), fang(44, 67)),
    line('M39 65q11 5 22 0'),
  ),
  beetle: face(
    '🪲',
    both(line('M22 44L8 36M19 58H5M24 72L10 84', INK, 4)),
    oval(50, 50, 33, 34, '#3f8fd9'),
    line('M28 38q3-8 10-12', '#bfe2ff', 4),
    oval(50, 72, 25, 20, '#6fb4ec'),
    shape('M45 60V28Q32 20 36 6l14 12L64 6q4 14-9 22v32q-5 4-10 0z', '#ffd23f'),
    both(eye(38, 71, 6.5)),
    smile(81, 5),
  ),
  golem: face(
    '🗿',
    both(shape('M18 42L6 47v20l12 4z', '#838b99')),
    shape('M24 14l44-4l16 14l2 52l-12 15H28L14 78l2-52z', '#a5adba'),
    shape('M24 14l44-4l10 9q-6 9-14 3q-8 10-17 1q-14 10-27-3z', '#78b85c'),
    both(shape('M26 44h17v12H26z', INK), dot(35, 50, 4, '#6ff2ff')),
    shape('M20 36h60v8H20z', '#838b99'),
    line('M46 64h8M32 77l8-4h20l8 4M84 58l-9 4l2 7M16 62l7 3'),
  ),
  troll: face(
    '👹',
    both(shape('M20 46L3 38q0 24 18 26z', '#7fa88f')),
    shape('M20 40h60q14 52-30 52T20 40z', '#8fbb9f'),
    shape('M18 40C18 2 82 2 82 40z', '#f2a72e'),
    shape('M13 36h74v7H13z', '#d98a16'),
    oval(50, 23, 9, 9, '#fffbd0'),
    both(eye(35, 53, 6.5), brow(35, 46)),
    line('M30 80q20-5 40 0'),
    both(shape('M29 80l3-14l7 12z', '#fff8e7')),
    oval(50, 63, 9, 8, '#d98f86'),
  ),
  penguin: face(
    '🐧',
    both(shape('M22 50Q4 60 6 76q12-2 20-10z', '#44507a'), oval(37, 90, 10, 5, '#ffa630')),
    oval(50, 50, 32, 40, '#44507a'),
    patch('M50 32C32 12 22 40 27 58q0 29 23 29t23-29C78 40 68 12 50 32z', WHITE),
    both(bead(39, 41), brow(38, 33)),
    shape('M42 47h16l-8 9z', '#ffa630'),
    shape('M19 56q31 12 62 0v8q-6 3-11 4v14H60V69q-22 3-41-5z', '#e8505b'),
  ),
  snowman: face(
    '⛄',
    both(line('M24 78L6 64m7 6l-8 3', '#8a5a3c', 3.5)),
    shape('M18 95c0-40 64-40 64 0z', '#eaf6ff'),
    oval(50, 50, 27, 25, WHITE),
    shape('M32 30l5-24h26l5 24q-18 5-36 0z', '#5aa9d6'),
    both(bead(39, 46), blush(31, 56), dot(40, 63, 2, INK), dot(46, 66, 2, INK)),
    shape('M48 50l22 5l-22 4z', '#ff8a2b'),
    dot(50, 85, 3.2, INK),
  ),
  wolf: face(
    '🐺',
    both(shape('M17 44L16 6l28 20z', '#8296b5'), patch('M22 32V17l12 10z', '#f3c2cc')),
    shape('M50 22q30 0 35 26l10 14l-11 2l4 9Q66 80 50 93Q34 80 12 73l4-9l-11-2l10-14q5-26 35-26z', '#9db0cc'),
    patch('M50 50q6 14 30 16Q64 80 50 90Q36 80 20 66q24-2 30-16z', '#f4f8ff'),
    both(eye(34, 50, 7, '#c8f4ff'), brow(34, 42), fang(42, 77, 6), line('M50 70q-3 9-13 5')),
    shape('M43 63h14l-7 8z', INK),
  ),
  yeti: face(
    '🦍',
    both(shape('M26 30Q6 26 10 6q8 12 24 12z', '#8fc6ea')),
    shape(
      'M50 6l7 8l10-3l3 9l11 2l-1 10l10 7l-4 9l8 10l-7 7l4 12l-10 3l-1 11l-13-2l-7 7l-10-4l-10 4l-7-7l-13 2l-1-11l-10-3l4-12l-7-7l8-10l-4-9l10-7l-1-10l11-2l3-9l10 3z',
      '#f7fbff',
    ),
    oval(50, 56, 27, 25, '#8fc6ea'),
    both(eye(39, 48, 6), brow(38, 40)),
    shape('M35 61h30q0 15-15 15T35 61z', '#7a2f55'),
    both(fang(41, 61)),
  ),
  ghost: face(
    '👻',
    both(shape('M22 48Q8 40 5 48q3 14 17 16z', '#eeeaff')),
    shape('M20 44C20-4 80-4 80 44v46q-8-12-15 0q-7 8-15-4q-8 12-15 4q-7-12-15 0z', '#f8f6ff'),
    both(bead(38, 38, 6), blush(29, 50)),
    oval(50, 56, 6, 8, '#5b3fa0'),
  ),
  skeleton: face(
    '💀',
    shape('M16 48C14 4 86 4 84 48q0 18-14 22v16q-20 10-40 0V70Q16 66 16 48z', '#f5f0e1'),
    shape('M14 38C14-4 86-4 86 38l-30-4l-6 12l-6-12z', '#8f9bb3'),
    line('M50 8v24', '#d5dcea', 4),
    both(dot(34, 52, 10, INK), dot(36, 53, 3.5, '#ff6b7a'), line('M43 78v11')),
    patch('M50 60l5 10H45z', INK),
    line('M31 76q19 5 38 0'),
  ),
  mirror: face(
    '🪞',
    shape('M30 96q2-12 20-14q18 2 20 14z', '#d9a127'),
    shape('M36 16L34 3l9 5l7-6l7 6l9-5l-2 13z', '#f5c542'),
    oval(50, 49, 33, 38, '#f5c542'),
    oval(50, 49, 25, 30, '#bfe6f5'),
    line('M33 36l11-11M60 70l7-8', WHITE, 3),
    both(bead(40, 47)),
    line('M34 40h11M55 37q6-5 12 0M40 60q11 9 21-3'),
  ),
  dragon: face(
    '🐉',
    both(shape('M22 44L3 34l5 13l-5 11l9 1l1 10l12-8z', '#ffa53d'), shape('M27 30Q14 18 20 3q6 13 20 17z', '#fff0c2')),
    shape('M42 20l8-14l8 14z', '#ffa53d'),
    oval(50, 47, 32, 30, '#e5484d'),
    oval(50, 72, 28, 20, '#f47c6c'),
    both(eye(35, 44, 8, '#ffe66b'), brow(35, 35), dot(41, 64, 3, INK), fang(37, 78, 8)),
    line('M29 74q21 13 42 0'),
  ),
};
