import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { unwrap } from '../../client/index.js';
import type { Schema } from '../../contract/index.js';
import { hrefOf } from '../route.js';
import { useTexts } from '../text/context.js';
import { gameName } from '../text/games.js';
import { Choice } from '../ui/fields.js';
import { ErrorLine, Loading } from '../ui/notices.js';
import { useAnswer } from '../ui/use-answer.js';
import { Bars, DayChart } from './charts.js';
import { useSay, useSession } from './session.js';

const SPANS = [7, 30, 90, 365];
const ROOMS_AT_FIRST = 8;

function Figure({ name, value, note }: { name: string; value: string; note?: string }): JSX.Element {
  return (
    <div class="card figure">
      <span class="label">{name}</span>
      <strong>{value}</strong>
      <small>{note}</small>
    </div>
  );
}

function Counts({ stats: { days, retention, rooms, timeZone } }: { stats: Schema<'Stats'> }): JSX.Element {
  const [t, say] = [useTexts(), useSay()];
  const { isForApp, room: shownRoom } = useSession();
  const [showsAll, showAll] = useState(false);
  const dates = days.map(({ date }) => date);
  const each = (field: 'players' | 'newPlayers' | 'games'): number[] => days.map((day) => day[field]);
  const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);
  const games = [...new Set(days.flatMap(({ byType }) => Object.keys(byType)))]
    .map((type) => ({ name: gameName(t, type), value: sum(days.map(({ byType }) => byType[type] ?? 0)) }))
    .sort((one, other) => other.value - one.value);
  const roomBars = rooms.map(({ room, games: value }) => ({
    name: room,
    value,
    href: isForApp && shownRoom === undefined ? hrefOf({ room }) : undefined,
  }));
  const inSpan = say('lastDays', { count: days.length });
  return (
    <>
      <div class="figures">
        <Figure name={say('playersToday')} value={days.at(-1)!.players.toLocaleString(t.locale)} note={timeZone} />
        <Figure name={say('newcomers')} value={sum(each('newPlayers')).toLocaleString(t.locale)} note={inSpan} />
        {(['afterDay', 'afterWeek'] as const).map((span) => {
          const { returned, newPlayers } = retention[span];
          const share = newPlayers === 0 ? '–' : (returned / newPlayers).toLocaleString(t.locale, { style: 'percent' });
          return <Figure name={say(span)} value={share} note={say('ofNewcomers', { returned, newPlayers })} />;
        })}
      </div>
      <div class="panels">
        <DayChart
          title={say('playersByDay')}
          dates={dates}
          series={[
            { name: say('players'), values: each('players') },
            { name: say('newcomers'), values: each('newPlayers') },
          ]}
        />
        <DayChart title={say('gamesByDay')} dates={dates} series={[{ name: say('games'), values: each('games') }]} />
        <section class="card stack">
          <h2>{say('gamesByType')}</h2>
          <small>{games.length > 0 ? inSpan : say('noGames')}</small>
          <Bars bars={games} />
        </section>
        <section class="card stack">
          <h2>{say('gamesByRoom')}</h2>
          <small>{rooms.length > 0 ? say('lastDays', { count: Math.min(30, days.length) }) : say('noGames')}</small>
          <Bars bars={showsAll ? roomBars : roomBars.slice(0, ROOMS_AT_FIRST)} />
          {!showsAll && rooms.length > ROOMS_AT_FIRST && (
            <button type="button" onClick={() => showAll(true)}>
              {say('more')}
            </button>
          )}
        </section>
      </div>
    </>
  );
}

export function Overview(): JSX.Element {
  const say = useSay();
  const { client, room } = useSession();
  const [days, setDays] = useState(30);
  const { value, error } = useAnswer(
    () => unwrap(client.GET('/v1/stats', { params: { query: { room, days } } })),
    [days],
  );
  return (
    <>
      <Choice
        label={say('span')}
        values={SPANS}
        value={days}
        nameOf={(count) => say('days', { count })}
        onChange={setDays}
      />
      {value ? <Counts stats={value} /> : error ? <ErrorLine error={error} /> : <Loading />}
    </>
  );
}
