import type { GameView } from '../../../contract/index.js';
import type { Seat } from '../../../games/module.js';
import { sideOf, type List, type Part } from '../../../games/scene.js';
import {
  hasRanking,
  latestMoves,
  listed,
  listsSeats,
  moveName,
  offerOf,
  placesOf,
  sceneOf,
  seatName,
  seriesOf,
  statusOf,
  timeLeftOf,
  titleOf,
} from '../../render/describe.js';
import type { Speaker } from '../../render/messages/index.js';
import { joined, lines, styled, type RichText } from '../../render/rich-text.js';
import { SceneWording } from '../../render/scene-wording.js';
import { placesIn, showsMoves } from '../../render/sections.js';
import { compactParts, sectionsOfGame } from '../../render/text-parts.js';
import { gridOf } from '../chat-game.js';
import { badgeOf, medalOf } from './badges.js';

const MOST_RANKED = 10;
const MOST_ROWS_BESIDE_A_PICTURE = 3;

export const headingOf = (view: GameView, speaker: Speaker): RichText =>
  joined([titleOf(view, speaker), seriesOf(view, speaker)], ' · ');

export function invitation(view: GameView, speaker: Speaker): RichText {
  const named = (isWanted: (player: GameView['players'][number]) => unknown): RichText[] =>
    view.players.flatMap((player, seat) => (isWanted(player) ? [styled(seatName(view, seat, speaker), 'bold')] : []));
  const seated = named(({ open, computer }) => !open && !computer);
  const name = listed(seated, speaker);
  const count = view.players.filter(({ open, reservedFor }) => open && !reservedFor).length;
  if (count > 0) {
    const key = view.players.length === 2 ? 'chat.open' : 'chat.openSeats';
    return speaker.say(key, { name, count, seated: seated.length, total: view.players.length });
  }
  const targets = named((player) => player.open && player.name);
  return speaker.say('chat.challenge', {
    name,
    seated: seated.length,
    target: targets.length > 0 ? listed(targets, speaker) : speaker.say('chat.someone'),
  });
}

/** A computer's replies, or else the seat's move of this round. In bold if the last of all is among them. */
function recentMove(view: GameView, seat: Seat, speaker: Speaker): RichText | undefined {
  const isOwn = (move: { seat: Seat }): boolean => move.seat === seat;
  const replies = latestMoves(view).filter(isOwn);
  const moves = replies.length > 0 ? replies : view.moves.slice(-view.players.length).filter(isOwn).slice(-1);
  if (moves.length === 0) return undefined;
  const names = moves.map((move) => moveName(view.type, move, speaker));
  return styled(names.join(', '), moves.at(-1) === view.moves.at(-1) ? 'bold' : undefined);
}

function podium(view: GameView, { items, label }: List, speaker: Speaker): RichText {
  const wording = SceneWording.of(view, speaker);
  const places = placesIn(items);
  const rows = items
    .slice(0, MOST_RANKED)
    .map((item, index) =>
      joined([`${medalOf(places[index]!)} `, wording.item(item), item.value !== undefined && ` — ${item.value}`]),
    );
  return lines(label !== undefined && wording.label(label, { count: items.length }), ...rows);
}

/** Like a grid, so many rows of tiles are left to the picture. */
const isBoardOfTiles = (part: Part): boolean =>
  part.kind === 'tiles' && (part.use ?? 'cards') === 'cards' && part.rows.length > MOST_ROWS_BESIDE_A_PICTURE;

/** A seat's line has its badge, its parts of the scene and its last move. */
function sceneLines(view: GameView, speaker: Speaker, hasTurns: boolean, hasPicture: boolean): RichText[] {
  const grid = gridOf(view);
  const seatBadge = (seat: Seat): string => badgeOf(grid, view.teams?.[seat] ?? sideOf(grid, seat));
  const scene = sceneOf(view);
  const isSaid = (part: Part): boolean => !hasPicture || !isBoardOfTiles(part);
  const only = (parts: typeof scene.parts): RichText =>
    compactParts({ ...view, scene: { ...scene, parts: parts.filter(isSaid) } as GameView['scene'] }, speaker, {
      seatBadge,
    });
  const seatLine = (seat: Seat, parts: typeof scene.parts): RichText => {
    const start = parts.some(isSaid) ? only(parts) : joined([seatBadge(seat), seatName(view, seat, speaker)], ' ');
    return joined([start, !showsMoves(parts) && recentMove(view, seat, speaker)], ' · ');
  };

  const sections = sectionsOfGame(view);
  const needsRoster =
    hasTurns &&
    view.players.length > 1 &&
    (hasRanking(view) || !listsSeats(view)) &&
    !sections.some(({ kind }) => kind === 'seats');
  return [
    ...(needsRoster ? view.players.map((_, seat) => seatLine(seat, [])) : []),
    ...sections.flatMap((section) => {
      if (section.kind === 'seats') return section.seats.map(({ seat, parts }) => seatLine(seat, parts));
      if (section.kind === 'notes') return [only(section.texts.map((text) => ({ kind: 'note', id: '', text })))];
      return [
        section.kind === 'list' && section.style === 'ranking' ? podium(view, section, speaker) : only([section]),
      ];
    }),
  ];
}

/** All of a position but its grid. Letters are here as well as in the picture, for those who get no picture. */
export function caption(
  view: GameView,
  speaker: Speaker,
  { hasTurns, isOnesOwn, hasPicture }: { hasTurns: boolean; isOnesOwn: boolean; hasPicture: boolean },
): RichText {
  return lines(
    joined([headingOf(view, speaker), isOnesOwn && seatName(view, 0, speaker)], ' · '),
    ...sceneLines(view, speaker, hasTurns, hasPicture),
    timeLeftOf(view, speaker),
    offerOf(view, speaker),
    placesOf(view, speaker),
    statusOf(view, speaker),
  );
}
