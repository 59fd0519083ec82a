import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Schema } from '../../contract/index.js';
import { OptionField } from '../lobby/option-field.js';
import { levelsIn } from '../lobby/setup.js';
import { ALL_GAMES, type LeaderboardQuery } from '../net/api.js';
import { redirect, type Route } from '../route.js';
import { useTexts } from '../text/context.js';
import { gameName } from '../text/games.js';
import type { GameType, TypeName } from '../types.js';
import { Choice, Select } from '../ui/fields.js';
import { ErrorLine, Loading } from '../ui/notices.js';
import { useAnswer } from '../ui/use-answer.js';
import { useTitle } from '../ui/use-title.js';
import { useVisitor } from '../visitor/visitor.js';
import { seasonName } from './season-text.js';
import { PastSeasons } from './seasons.js';
import { OwnPlace, Standings } from './standings.js';

const PERIODS = ['all', 'day', 'week', 'month', 'last-day', 'last-week', 'last-month'] as const;
const SCOPES = ['own', 'all'] as const;
const PAGE_SIZE = 20;

type Query = LeaderboardQuery & { metric: Schema<'Metric'> };

function opponentsFor(metric: Schema<'Metric'>, gameType: GameType | undefined): (Schema<'Opponent'> | 'anybody')[] {
  if (!gameType || gameType.levels.length === 0) return [];
  return metric === 'wins'
    ? ['anybody', 'person', ...levelsIn(gameType)]
    : metric === 'fewest-moves'
      ? levelsIn(gameType)
      : [];
}

const splitsOf = (gameType: GameType | undefined): Schema<'OptionSpec'>[] =>
  gameType?.options.filter((spec) => spec.splitsLeaderboards) ?? [];

/** Whose boards are shown, and their seasons if there has been more than one. */
interface Place {
  room?: string;
  seasons: Schema<'Season'>[];
}

/** A season goes by its number in the address, and the present one is shown unless another period is asked for. */
function periodOf(route: Route, seasons: Place['seasons']): Pick<Query, 'period' | 'season'> {
  const period = PERIODS.find((each) => each === route.period);
  return period
    ? { period }
    : { season: (seasons.find(({ number }) => String(number) === route.period) ?? seasons[0])?.number };
}

/** The route as a query that this game's boards accept, whatever was typed into the address. */
function queryOf(route: Route, gameType: GameType | undefined, { room, seasons }: Place): Query {
  const metric = gameType?.metrics.find((each) => each === route.metric) ?? gameType?.metrics[0] ?? 'wins';
  const opponents = opponentsFor(metric, gameType);
  const against =
    opponents.find((each) => each === route.against) ??
    opponents.find((each) => each === 'anybody' || each === 'medium');
  return {
    ...Object.fromEntries(splitsOf(gameType).map(({ name }) => [name, route[name]])),
    metric,
    against: against === 'anybody' ? undefined : against,
    room,
    ...(metric !== 'rating' && periodOf(route, seasons)),
  };
}

function Pages({ type, query }: { type: TypeName | typeof ALL_GAMES; query: Query }): JSX.Element {
  const t = useTexts();
  const { api, person } = useVisitor();
  const [cursors, setCursors] = useState<string[]>([]);
  const { value, error } = useAnswer(async () => {
    const [page, near] = await Promise.all([
      api.leaderboard(type, { ...query, limit: PAGE_SIZE, cursor: cursors.at(-1) }),
      person && api.leaderboard(type, { ...query, around: person.id, limit: 1 }),
    ]);
    return { ...page, own: near?.entries[0] };
  }, [cursors]);
  useEffect(() => void (cursors.length > 0 && scrollTo(0, 0)), [cursors]);

  if (!value) return error ? <ErrorLine error={error} type={type} /> : <Loading />;
  const { entries, nextCursor, own, total } = value;
  return (
    <>
      <OwnPlace own={own} total={total} />
      <Standings
        own={own}
        entries={entries}
        valueName={t(query.metric === 'fewest-moves' ? 'moves.title' : `leaderboards.${query.metric}`)}
      />
      {(nextCursor || cursors.length > 0) && (
        <div class="buttons">
          <button type="button" disabled={cursors.length === 0} onClick={() => setCursors(cursors.slice(0, -1))}>
            {t('leaderboards.previous')}
          </button>
          <button type="button" disabled={!nextCursor} onClick={() => setCursors([...cursors, nextCursor!])}>
            {t('leaderboards.next')}
          </button>
        </div>
      )}
    </>
  );
}

export function Leaderboards({ route }: { route: Route }): JSX.Element {
  const { api } = useVisitor();
  const { value, error } = useAnswer(async () => {
    const { room: ownRoom } = await api.me();
    const room = route.scope === 'all' ? undefined : ownRoom;
    const seasons = await api.seasons(room);
    return { place: { room, seasons: seasons.length > 1 ? seasons : [] }, hasRoom: ownRoom !== undefined };
  }, [route.scope]);
  if (!value) return error ? <ErrorLine error={error} /> : <Loading />;
  return <Boards route={route} {...value} />;
}

function Boards({ route, place, hasRoom }: { route: Route; place: Place; hasRoom: boolean }): JSX.Element {
  const t = useTexts();
  const { gameTypes } = useVisitor();
  const gameType = gameTypes.find(({ type }) => type === route.leaderboards);
  const type = gameType?.type ?? ALL_GAMES;
  const query = queryOf(route, gameType, place);
  const opponents = opponentsFor(query.metric, gameType);
  const change = (more: Route): void => redirect({ ...route, ...more });
  useTitle(t('nav.leaderboards'));

  return (
    <div class="leaderboards">
      <h1>{t('nav.leaderboards')}</h1>
      <div class="card filters">
        {hasRoom && (
          <Choice
            label={t.speaker.text('season.scope')}
            values={SCOPES}
            value={route.scope === 'all' ? 'all' : 'own'}
            nameOf={(scope) => t.speaker.text('season.scopes', { scope })}
            onChange={(scope) => change({ scope })}
          />
        )}
        <Select
          label={t('lobby.game')}
          values={[ALL_GAMES, ...gameTypes.map((each) => each.type)]}
          value={type}
          nameOf={(each) => (each === ALL_GAMES ? t('leaderboards.allGames') : gameName(t, each))}
          onChange={(leaderboards) => redirect({ leaderboards, scope: route.scope })}
        />
        {gameType && gameType.metrics.length > 1 && (
          <Choice
            label={t('leaderboards.metric')}
            values={gameType.metrics}
            value={query.metric}
            nameOf={(each) => t(`leaderboards.${each}`)}
            onChange={(metric) => change({ metric })}
          />
        )}
        {query.metric !== 'rating' && (
          <div class="pair">
            {opponents.length > 0 && (
              <Select
                label={t('lobby.opponent')}
                values={opponents}
                value={query.against ?? ('anybody' as const)}
                nameOf={(each) => t(`levels.${each}`)}
                onChange={(against) => change({ against })}
              />
            )}
            <Select
              label={t('leaderboards.period')}
              values={[...PERIODS, ...place.seasons]}
              value={
                PERIODS.find((each) => each === query.period) ??
                place.seasons.find(({ number }) => number === query.season) ??
                'all'
              }
              nameOf={(each) => (typeof each === 'string' ? t(`periods.${each}`) : seasonName(t, each))}
              onChange={(each) => change({ period: typeof each === 'string' ? each : String(each.number) })}
            />
          </div>
        )}
        {splitsOf(gameType).map((spec) => (
          <OptionField
            key={spec.name}
            type={type}
            spec={spec}
            value={route[spec.name]}
            onChange={(value) => change({ [spec.name]: value })}
          />
        ))}
      </div>
      <div class="card results">
        <Pages key={JSON.stringify([type, query])} type={type} query={query} />
      </div>
      <PastSeasons seasons={place.seasons} route={route} />
    </div>
  );
}
