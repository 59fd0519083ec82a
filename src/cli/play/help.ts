import type { Schema } from '../../contract/index.js';
import { sceneOf } from '../../core/render/describe.js';
import type { Speaker } from '../../core/render/messages/index.js';
import { joined, lines, quoted, type RichText, styled } from '../../core/render/rich-text.js';
import { sectionsOfGame } from '../../core/render/text-parts.js';

type Game = Schema<'Game'>;

const MOST_MOVES = 24;

/** For a game that does not say how to move: what its buttons and tiles would play. */
function movesText(game: Game, speaker: Speaker): RichText | null {
  const tiles = sectionsOfGame(game).flatMap((section) => (section.kind === 'tiles' ? section.rows.flat() : []));
  const inputs = [...(sceneOf(game).buttons ?? []).flat().map(({ input }) => input), ...tiles];
  const moves = [...new Set(inputs.flatMap(({ move }) => move ?? []))].slice(0, MOST_MOVES);
  return moves.length > 0 ? speaker.say('terminal.moves', { moves: quoted(moves.join(' '), 400) }) : null;
}

export function helpText(game: Game, info: Schema<'GameTypeInfo'>, speaker: Speaker): RichText {
  const isAlone = game.players.filter(({ computer }) => !computer).length === 1;
  const commands = [
    info.hints && (isAlone || !game.ranked) && '/hint',
    game.allowUndo && '/undo',
    ...info.actions.map((action) => `/${action}`),
    !isAlone && info.turns === 'ordered' && '/draw',
    '/resign /rules /quit',
  ];
  const list = speaker.say('terminal.commands', { commands: joined(commands, ' ') });
  return styled(lines(speaker.ofGame(game.type, 'howToMove') ?? movesText(game, speaker), list), 'faint');
}
