import type { ComponentChildren, JSX } from 'preact';
import type { Schema } from '../../contract/index.js';
import { tolerating } from '../net/api.js';
import { hrefOf, redirect, type Route } from '../route.js';
import { useTexts } from '../text/context.js';
import { dayText, isolated } from '../text/figures.js';
import { gameName } from '../text/games.js';
import type { TypeName } from '../types.js';
import { Failure, Loading, Notice } from '../ui/notices.js';
import { useAnswer } from '../ui/use-answer.js';
import { useTitle } from '../ui/use-title.js';
import { useVisitor } from '../visitor/visitor.js';
import { RatingGraph } from './rating-graph.js';
import { RecentGames } from './recent-games.js';

type Player = Schema<'Player'>;

function Card({ title, children }: { title: string; children: ComponentChildren }): JSX.Element {
  return (
    <section class="card stack">
      <h2>{title}</h2>
      {children}
    </section>
  );
}

function GameCards({ player: { id, stats } }: { player: Player }): JSX.Element {
  const t = useTexts();
  const played = Object.entries(stats).filter(([, each]) => each.played > 0);
  return (
    <>
      {played
        .sort(([, one], [, other]) => other.played - one.played)
        .map(([type, { won, drawn, lost, rating, ratings }]) => (
          <Card key={type} title={gameName(t, type)}>
            <p>{t('profile.record', { won, drawn, lost })}</p>
            {rating !== null && <p>{t(ratings[0]!.provisional ? 'rating.provisional' : 'rating.own', { rating })}</p>}
            {rating !== null && <RatingGraph playerId={id} type={type as TypeName} />}
          </Card>
        ))}
    </>
  );
}

function Honours({ player: { titles, streaks, puzzleRating } }: { player: Player }): JSX.Element | null {
  const t = useTexts();
  const titleText = ({ kind, name, number = 1, type, at }: Schema<'Title'>): string => {
    const usual = kind === 'season' ? t.speaker.text('season.number', { number }) : gameName(t, type!);
    return `🏆 ${isolated(name ?? usual)} · ${dayText(t.locale, at)}`;
  };
  const lines = [
    ...titles.map(titleText),
    ...Object.entries(streaks).flatMap(([type, streak]) =>
      streak.best > 0 ? `🔥 ${t.speaker.text('me.streak', { game: gameName(t, type), ...streak })}` : [],
    ),
    ...(puzzleRating === null ? [] : [`🧩 ${t.speaker.text('me.puzzles', { rating: puzzleRating })}`]),
  ];
  if (lines.length === 0) return null;
  return (
    <Card title={t('profile.honours')}>
      {lines.map((line) => (
        <p>{line}</p>
      ))}
    </Card>
  );
}

function GuessSpread({ solved, failed }: Player['guessSpread']): JSX.Element | null {
  const t = useTexts();
  const most = Math.max(failed, ...solved);
  if (most === 0) return null;
  return (
    <Card title={t('profile.spread')}>
      <dl class="spread">
        {[...solved, failed].map((count, index) => (
          <>
            <dt>{index < solved.length ? t('profile.tries', { count: index + 1 }) : t('profile.failed')}</dt>
            <dd style={{ '--share': count / most }}>{count}</dd>
          </>
        ))}
      </dl>
    </Card>
  );
}

export function Profile({ route }: { route: Route }): JSX.Element {
  const t = useTexts();
  const { api, person } = useVisitor();
  const { value, error } = useAnswer(async () => {
    const player = person && (await api.player(person.id).catch(tolerating('not-found')));
    return { player, rivals: player ? await api.rivals(player.id) : [] };
  }, [person?.id]);
  useTitle(t('nav.profile'));
  if (!value) return error ? <Failure error={error} /> : <Loading />;
  if (!person) return <Notice title={t('nav.profile')}>{t('profile.nameless')}</Notice>;
  const { player, rivals } = value;
  const nameOf = ({ name, playerId }: Schema<'Rival'>): string => isolated(name ?? playerId);
  const rival = rivals.find(({ playerId }) => playerId === route.rival);
  return (
    <div class="stack">
      <h1 class="page-title">
        <bdi>{person.name ?? person.id}</bdi>
      </h1>
      <div class="profile">
        {player && <GameCards player={player} />}
        {player && <Honours player={player} />}
        {player && <GuessSpread {...player.guessSpread} />}
        {rivals.length > 0 && (
          <Card title={t('profile.rivals')}>
            <ul class="lines">
              {rivals.map((each) => (
                <li key={each.playerId}>
                  <a href={hrefOf({ profile: 'me', rival: each.playerId })} aria-current={each === rival}>
                    <strong>{nameOf(each)}</strong>
                    <small>{t('profile.record', { won: each.won, drawn: each.drawn, lost: each.lost })}</small>
                  </a>
                </li>
              ))}
            </ul>
          </Card>
        )}
        <Card title={rival ? t('profile.gamesWith', { name: nameOf(rival) }) : t('profile.games')}>
          <RecentGames playerId={person.id} opponentId={rival?.playerId} />
          {rival && (
            <button type="button" onClick={() => redirect({ profile: 'me' })}>
              {t('leaderboards.allGames')}
            </button>
          )}
        </Card>
      </div>
    </div>
  );
}
