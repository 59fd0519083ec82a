import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { FULL_HEALTH } from '../../games/word-battle/types.js';
import { serviceNow } from '../api.js';
import { Piece, styleOf } from '../board/piece.js';
import { useMessages } from '../preferences.js';
import type { Game, Seat } from '../types.js';

const HURRY_SECONDS = 10;
const TICK_MS = 250;

function Countdown({ deadline, longest }: { deadline: string; longest: number }): JSX.Element {
  const secondsLeft = (): number =>
    Math.min(Math.max(Math.ceil((Date.parse(deadline) - serviceNow()) / 1000), 0), longest);
  const [seconds, setSeconds] = useState(secondsLeft);
  useEffect(() => {
    const timer = setInterval(() => setSeconds(secondsLeft()), TICK_MS);
    return () => clearInterval(timer);
  }, []);
  const parts = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60].slice(seconds < 3600 ? 1 : 0);
  return (
    <span role="timer" class={seconds <= HURRY_SECONDS ? 'clock hurry' : 'clock'}>
      {parts.map((part, index) => String(part).padStart(index === 0 ? 1 : 2, '0')).join(':')}
    </span>
  );
}

function Meter({
  label,
  value,
  full,
  text,
}: {
  label: string;
  value: number;
  full: number;
  text: string;
}): JSX.Element {
  return (
    <div class="meter" role="meter" aria-label={label} aria-valuemin={0} aria-valuemax={full} aria-valuenow={value}>
      <div class="track">
        <div style={{ width: `${(100 * value) / full}%` }} />
      </div>
      <span>{text}</span>
    </div>
  );
}

/** Health, or the words made so far. */
function Progress({
  game: { state, players },
  seat,
  name,
}: {
  game: Game;
  seat: Seat;
  name: string;
}): JSX.Element | null {
  const t = useMessages();
  if ('health' in state) {
    const health = state.health[seat]!;
    // Below zero it still decides a game in which both are down.
    const text = String(health).replace('-', '−');
    return <Meter label={t.words.healthOf(name)} value={Math.max(health, 0)} full={FULL_HEALTH} text={text} />;
  }
  if (!('words' in state)) return null;
  const count = state.words[seat]!.length;
  if (!state.target || players[seat]!.computer) return <div class="meter">{t.words.count(count)}</div>;
  return <Meter label={t.words.wordsOf(name)} value={count} full={state.target} text={`${count}/${state.target}`} />;
}

interface PlayersProps {
  game: Game;
  names: readonly string[];
  sides: readonly string[];
}

export function Players({ game, names, sides }: PlayersProps): JSX.Element {
  const t = useMessages();
  const { series, clock, deadline, state } = game;
  return (
    <div class="players">
      {([0, 1] as const).map((seat) => {
        const { computer } = game.players[seat]!;
        return (
          <div class={`player seat-${seat}`} aria-current={game.turn === seat}>
            <svg viewBox="0 0 1 1" aria-hidden="true">
              {'rows' in state ? <Piece style={styleOf(state.rows)} seat={seat} /> : <circle cx=".5" cy=".5" r=".3" />}
            </svg>
            <div class="who">
              <bdi>{names[seat]}</bdi>
              <small>{computer ? t.levels[computer] : sides[seat]}</small>
              {clock && deadline && game.turn === seat && !computer && (
                <Countdown key={deadline} deadline={deadline} longest={clock.perMoveSeconds} />
              )}
            </div>
            <Progress game={game} seat={seat} name={names[seat]!} />
          </div>
        );
      })}
      {series.round > 1 && (
        <p class="score">
          <span>{t.players.round(series.round)}</span>
          <strong>{series.wins.join(' : ')}</strong>
          <span>{series.draws > 0 && t.players.draws(series.draws)}</span>
        </p>
      )}
    </div>
  );
}
