import type { View } from '../scene/view.js';
import type { Texts } from '../text/context.js';
import { wordLabel } from '../text/games.js';
import type { Table } from './use-table.js';

export function viewOf(t: Texts, { game, seats }: Table, names: readonly string[]): View {
  return {
    pieces: game.scene.pieces,
    moveCount: game.moves.length,
    language: game.options.language?.toString(),
    word: (label, values) => wordLabel(t, game.type, label, values),
    nameOf: (seat) => names[seat] ?? '',
    near: seats.length > 1 ? (seats.find((seat) => game.toMove.includes(seat)) ?? seats[0]) : seats[0],
  };
}
