// `parlor/game`: what a game of one's own is written with. See docs/own-game.md.
export { defineGame, type GameDefinition } from './define-game.js';
export { type BoardPosition, boardRules, type BoardSpec, type BoardState } from '../games/board/board-rules.js';
export { cellName, EMPTY, emptyCells, MARKS, rowsOf, withMark } from '../games/board/cells.js';
export { LEVELS, MAX_SEATS, otherSeat, seatsUpTo, withSeat } from '../games/module.js';
export type * from '../games/module.js';
export type { Random } from '../games/random.js';
export { invalidField, Refusal, type RefusalFacts } from '../games/refusal.js';
export type { Figure, Gauge, Grid, Label, List, MoveButton, Note, Part, Scene, Tile, Tiles } from '../games/scene.js';
export { tidyTyped } from '../games/typed-text.js';
export { readCell } from '../games/board/read-cell.js';
export { seatsInPlay } from '../games/turns.js';
export { keyboardOf } from '../games/word-guess/keyboard.js';
export type { Dictionaries, Dictionary } from '../games/words/dictionary.js';
export { commonNouns } from '../games/words/plain-words.js';
export { LANGUAGE_OPTION, readWord } from '../games/words/read-word.js';
export { maskerFor } from '../games/words/crude.js';
