import { sideOf } from '../../games/scene.js';
import type { JSX } from 'preact';
import type { Gauge, Part } from '../../games/scene.js';
import { GaugeBar } from '../scene/gauge.js';
import { Piece, seatClass } from '../scene/piece.js';
import type { View } from '../scene/view.js';
import { type Texts, useTexts } from '../text/context.js';
import { clockFace, signed } from '../text/figures.js';
import { gameText } from '../text/games.js';
import type { Game, Seat } from '../types.js';
import { Countdown, TimerBar } from './countdown.js';
import type { Table } from './use-table.js';

/** A seat's gauge goes on its name plate, in the games that have those. */
export const isOnPlate = (part: Part, { gameType }: Table): part is Gauge =>
  part.kind === 'gauge' && part.seat !== undefined && gameType.turns === 'ordered';

function standingOf(t: Texts, { players, left, result, type, scene }: Game, seat: Seat): string {
  const { computer, rating } = players[seat]!;
  const change = result?.ratings[seat];
  if (change) return t('rating.changed', { rating: change.after, change: signed(change.after - change.before) });
  if (!result && left?.includes(seat)) return t.speaker.text('seat.left');
  if (computer && rating !== undefined) return t('rating.label', { rating });
  return computer
    ? t(`levels.${computer}`)
    : (gameText(
        t,
        type,
        `side.${sideOf(
          scene.parts.find((part) => part.kind === 'grid'),
          seat,
        )}`,
      ) ?? '');
}

function SeatClock({ game, seat }: { game: Game; seat: Seat }): JSX.Element | null {
  const { locale } = useTexts();
  const { clock, deadline, timeLeft, toMove, players, result } = game;
  if (!clock || result || players[seat]!.computer) return null;
  const bank = timeLeft && Math.ceil(timeLeft[seat]!);
  if (toMove.includes(seat) && deadline) {
    // The game's deadline is that of the smallest bank that is running.
    const running = toMove.flatMap((each) => (players[each]!.computer ? [] : (timeLeft?.[each] ?? 0)));
    const own = Date.parse(deadline) + 1000 * ((timeLeft?.[seat] ?? 0) - Math.min(...running));
    return <Countdown deadline={new Date(own).toISOString()} longest={bank ?? clock.perMoveSeconds} />;
  }
  return bank === undefined ? null : <span class="clock stopped">{clockFace(locale, bank)}</span>;
}

function Plate({ table, view, seat }: { table: Table; view: View; seat: Seat }): JSX.Element {
  const t = useTexts();
  const { game } = table;
  const { parts } = game.scene;
  const grid = parts.filter((part) => part.kind === 'grid').find(({ style }) => style !== 'sea');
  const place = game.players.length > 2 && game.result?.reason !== 'aborted' ? game.result?.places[seat] : undefined;
  return (
    <div
      class={`player ${seatClass(seat)} ${game.teams ? `team-${game.teams[seat]}` : ''} ${game.left?.includes(seat) ? 'left' : ''}`}
      aria-current={game.toMove.includes(seat)}
    >
      {place ? (
        <span class={`rank rank-${place}`}>{place}</span>
      ) : (
        <svg viewBox="0 0 1 1" aria-hidden="true">
          {grid ? <Piece style={grid.style} seat={sideOf(grid, seat)} /> : <circle cx=".5" cy=".5" r=".3" />}
        </svg>
      )}
      <div class="who">
        <bdi>{view.nameOf(seat)}</bdi>
        <small>{standingOf(t, game, seat)}</small>
        <SeatClock game={game} seat={seat} />
      </div>
      {parts.map(
        (part) => isOnPlate(part, table) && part.seat === seat && <GaugeBar key={part.id} part={part} view={view} />,
      )}
    </div>
  );
}

export function Players({ table, view }: { table: Table; view: View }): JSX.Element | null {
  const t = useTexts();
  const { game, gameType } = table;
  const { series, players, deadline, createdAt } = game;
  const timer = table.timed && deadline ? <TimerBar from={createdAt} deadline={deadline} /> : null;
  const needsNoPlate = players.length === 1 && !game.clock && !game.scene.parts.some((part) => isOnPlate(part, table));
  if (gameType.turns === 'free' || needsNoPlate) return timer;
  return (
    <div class={`players ${players.length > 2 ? 'many' : players.length === 1 ? 'alone' : ''}`}>
      {players.map((_, seat) => (
        <Plate table={table} view={view} seat={seat} />
      ))}
      {timer}
      {series.round > 1 && players.length > 1 && (
        <p class="score">
          <span>{t('players.round', { round: series.round })}</span>
          <strong>{series.wins.join(' : ')}</strong>
          <span>{series.draws > 0 && t('players.draws', { count: series.draws })}</span>
        </p>
      )}
    </div>
  );
}
