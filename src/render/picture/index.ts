import type { Schema } from '../../contract/index.js';
import { type Seat, SEATS } from '../../games/module.js';
import { moveName, sceneOf, seatName } from '../describe.js';
import { type Speaker, speakerFor } from '../messages/index.js';
import { plain } from '../rich-text.js';
import { listsProgress } from '../text-board.js';
import { Canvas, type Glyphs } from './canvas.js';
import { drawGrid } from './grid.js';
import { drawLists, drawTiles, type Labels } from './letters.js';

export function boardSvg(game: Schema<'Game'>, glyphs: Glyphs, locale?: string): string {
  const canvas = new Canvas(glyphs);
  const scene = sceneOf(game);
  if (scene.kind === 'grid') return drawGrid(canvas, scene);

  /** In the reader's language if its letters can be drawn, and else in English. */
  const label = (word: (speaker: Speaker) => string): string | null =>
    canvas.drawable(word(speakerFor(locale))) ?? canvas.drawable(word(speakerFor('en')));
  const nameOf = (seat: Seat): string =>
    label((speaker) => plain(seatName(game, seat, speaker))) ??
    label((speaker) => plain(speaker.say('seat.guest', { number: seat + 1 })))!;

  const labels: Labels = {
    names: SEATS.map(nameOf),
    moves: SEATS.map((seat) => {
      const move = game.moves.findLast((each) => each.seat === seat);
      return move ? label((speaker) => moveName(move, speaker)) : null;
    }),
    lastMover: game.moves.at(-1)?.seat ?? null,
    leading: game.result ? game.result.winner : game.turn,
    footer: scene.kind === 'lists' ? label((speaker) => plain(listsProgress(scene, speaker)))! : '',
  };
  return scene.kind === 'tiles' ? drawTiles(canvas, scene, labels) : drawLists(canvas, scene, labels);
}
