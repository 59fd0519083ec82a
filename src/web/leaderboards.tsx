import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Schema } from '../contract/index.js';
import { connect, type LeaderboardQuery } from './api.js';
import { knownIdentity } from './identity.js';
import { OptionField } from './lobby/option-field.js';
import { gameTexts } from './messages/index.js';
import { useMessages, usePreferences } from './preferences.js';
import { hrefOf, type Route } from './route.js';
import type { GameType } from './types.js';
import { Choice, Select } from './ui/fields.js';
import { ErrorLine, Loading } from './ui/notices.js';
import { useAnswer } from './ui/use-answer.js';
import { useTitle } from './ui/use-title.js';

const PERIODS = ['all', 'day', 'week', 'month', 'last-day', 'last-week', 'last-month'] as const;
const PAGE_SIZE = 20;

function opponentsFor(metric: Schema<'Metric'>, { levels }: GameType): (Schema<'Opponent'> | 'anybody')[] {
  if (metric === 'rating') return [];
  return metric === 'wins' ? ['anybody', 'person', ...levels] : levels;
}

/** The route as a query that this game's boards accept, whatever was typed into the address. */
function queryOf(route: Route, gameType: GameType): LeaderboardQuery & { metric: Schema<'Metric'> } {
  const metric = gameType.metrics.find((each) => each === route.metric) ?? 'wins';
  const against = opponentsFor(metric, gameType).find((each) => each === route.against) ?? 'anybody';
  const splits = gameType.options.filter((spec) => spec.splitsLeaderboards);
  return {
    ...Object.fromEntries(splits.map(({ name }) => [name, route[name]])),
    metric,
    against: against !== 'anybody' ? against : metric === 'fewest-moves' ? 'medium' : undefined,
    period: metric === 'rating' ? undefined : PERIODS.find((each) => each === route.period),
  };
}

function Standings({ type, query }: { type: Schema<'GameType'>; query: ReturnType<typeof queryOf> }): JSX.Element {
  const t = useMessages();
  const [{ locale }] = usePreferences();
  const [cursors, setCursors] = useState<string[]>([]);
  const me = knownIdentity()?.id;
  const { value, error } = useAnswer(async () => {
    const page = await connect().leaderboard(type, { ...query, limit: PAGE_SIZE, cursor: cursors.at(-1) });
    if (!me || page.entries.some(({ playerId }) => playerId === me)) return page;
    const mine = await connect().leaderboard(type, { ...query, around: me, limit: 1 });
    return { ...page, entries: [...page.entries, ...mine.entries].sort((one, other) => one.rank - other.rank) };
  }, [cursors]);

  if (!value) return error ? <ErrorLine error={error} /> : <Loading />;
  if (value.entries.length === 0) return <p class="empty">{t.leaderboards.empty}</p>;
  const { entries, nextCursor } = value;
  return (
    <>
      <table class="standings">
        <thead>
          <tr>
            <th scope="col">{t.leaderboards.rank}</th>
            <th scope="col">{t.leaderboards.player}</th>
            <th scope="col">{t.leaderboards.date}</th>
            <th scope="col">{t.leaderboards.values[query.metric]}</th>
          </tr>
        </thead>
        <tbody>
          {entries.map((entry) => (
            <tr key={entry.playerId} aria-current={entry.playerId === me}>
              <td>
                <span class={`rank rank-${entry.rank}`}>{entry.rank}</span>
              </td>
              <th scope="row">
                <bdi>{entry.name || entry.playerId}</bdi>
              </th>
              <td>{new Date(entry.achievedAt).toLocaleDateString(locale, { dateStyle: 'medium' })}</td>
              <td>{entry.value}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {(nextCursor || cursors.length > 0) && (
        <div class="buttons">
          <button type="button" disabled={cursors.length === 0} onClick={() => setCursors(cursors.slice(0, -1))}>
            {t.leaderboards.previous}
          </button>
          <button type="button" disabled={!nextCursor} onClick={() => setCursors([...cursors, nextCursor!])}>
            {t.leaderboards.next}
          </button>
        </div>
      )}
    </>
  );
}

export function Leaderboards({ route, gameTypes }: { route: Route; gameTypes: GameType[] }): JSX.Element {
  const t = useMessages();
  const gameType = gameTypes.find(({ type }) => type === route.leaderboards) ?? gameTypes[0]!;
  const query = queryOf(route, gameType);
  const opponents = opponentsFor(query.metric, gameType);
  const change = (more: Route): void => location.replace(hrefOf({ ...route, ...more }));
  useTitle(t.nav.leaderboards);

  return (
    <div class="leaderboards">
      <h1>{t.nav.leaderboards}</h1>
      <div class="card filters">
        <Select
          label={t.lobby.game}
          values={gameTypes}
          value={gameType}
          nameOf={(each) => gameTexts(t, each).name}
          onChange={({ type }) => location.replace(hrefOf({ leaderboards: type }))}
        />
        <Choice
          label={t.leaderboards.metric}
          values={gameType.metrics}
          value={query.metric}
          nameOf={(each) => t.leaderboards.metrics[each]}
          onChange={(metric) => change({ metric })}
        />
        {query.metric !== 'rating' && (
          <div class="pair">
            <Select
              label={t.lobby.opponent}
              values={opponents}
              value={query.against ?? 'anybody'}
              nameOf={(each) => ({ ...t.levels, ...t.leaderboards.opponents })[each]}
              onChange={(against) => change({ against })}
            />
            <Select
              label={t.leaderboards.period}
              values={PERIODS}
              value={query.period ?? 'all'}
              nameOf={(each) => t.leaderboards.periods[each]}
              onChange={(period) => change({ period })}
            />
          </div>
        )}
        {gameType.options
          .filter((spec) => spec.splitsLeaderboards)
          .map((spec) => (
            <OptionField
              key={spec.name}
              spec={spec}
              value={route[spec.name]}
              onChange={(value) => change({ [spec.name]: value })}
            />
          ))}
      </div>
      <div class="card results">
        <Standings key={JSON.stringify([gameType.type, query])} type={gameType.type} query={query} />
      </div>
    </div>
  );
}
