import type { Schema } from '../contract/index.js';
import { type Seat, SEATS } from '../games/module.js';
import type { Scene } from '../games/old-scene.js';
import { moveName, offerOf, seatName, seriesOf, statusOf, titleOf } from '../render/describe.js';
import type { Speaker } from '../render/messages/index.js';
import { joined, lines, type RichText, styled } from '../render/rich-text.js';
import { listsProgress, spacedLetters } from '../render/text-board.js';
import { badgesOf } from './buttons.js';

type Game = Schema<'Game'>;

const UNITS = [
  ['day', 86_400],
  ['hour', 3600],
  ['minute', 60],
  ['second', 1],
] as const;

function invitation(game: Game, speaker: Speaker): RichText {
  const open = game.players[0]!.open ? 0 : 1;
  const { reservedFor, name: targetName } = game.players[open]!;
  const name = styled(seatName(game, open === 0 ? 1 : 0, speaker), 'bold');
  if (reservedFor === undefined) return speaker.say('chat.open', { name });
  const target = targetName ? styled(seatName(game, open, speaker), 'bold') : speaker.say('chat.someone');
  return speaker.say('chat.challenge', { name, target });
}

function seatLine(game: Game, scene: Scene, seat: Seat, speaker: Speaker): RichText {
  const move = game.moves.slice(-2).findLast((each) => each.seat === seat);
  return joined(
    [
      joined([badgesOf(scene)[seat], seatName(game, seat, speaker)], ' '),
      scene.kind === 'tiles' && `❤️ ${scene.health[seat]}`,
      scene.kind === 'lists' && speaker.say('lists.count', { count: scene.lists[seat]!.length }),
      move && styled(moveName(move, speaker), move === game.moves.at(-1) ? 'bold' : undefined),
    ],
    ' · ',
  );
}

/** Letters are in the text as well as in the picture, for screen readers and for when pictures are turned off. */
function lettersOf(game: Game, scene: Scene, speaker: Speaker): RichText | null {
  if (scene.kind === 'grid') return null;
  if (scene.kind === 'lists') {
    return lines(
      styled(scene.heading.toUpperCase(), 'bold'),
      listsProgress(scene, speaker),
      scene.missed.length > 0 && speaker.say('lists.missed', { words: scene.missed.join(', ') }),
    );
  }
  const hand = game.viewer === null ? null : scene.hands[game.viewer];
  return lines(
    styled(spacedLetters(scene.shared), 'bold'),
    hand && speaker.say('chat.letters', { letters: styled(spacedLetters(hand), 'bold') }),
  );
}

/** What a picture of the position leaves out: who plays, what they did last, and who is to act. */
export function caption(game: Game, scene: Scene, speaker: Speaker): RichText {
  const heading = joined([titleOf(game, speaker), seriesOf(game, speaker)], ' · ');
  if (game.status === 'waiting') return lines(heading, invitation(game, speaker));
  return lines(
    heading,
    ...SEATS.map((seat) => seatLine(game, scene, seat, speaker)),
    lettersOf(game, scene, speaker),
    offerOf(game, speaker),
    statusOf(game, speaker),
  );
}

/** For a game's first moves. In a group, a platform may keep plain messages from a bot. */
export function instructions(game: Game, speaker: Speaker, inGroup: boolean): RichText {
  const seconds = game.clock?.perMoveSeconds;
  const [unit, length] = UNITS.find(([, each]) => (seconds ?? 0) % each === 0)!;
  const duration = seconds && speaker.say('duration', { unit, count: seconds / length });
  return lines(
    speaker.game(game.type).howToMove,
    inGroup && speaker.say('chat.moveCommand'),
    duration ? speaker.say('chat.clock', { duration }) : null,
  );
}
