import type { JSX } from 'preact';
import type { Schema } from '../../contract/index.js';
import { Countdown } from '../game/countdown.js';
import { OptionField } from '../lobby/option-field.js';
import { tolerating } from '../net/api.js';
import { navigate, redirect, type Route } from '../route.js';
import { Cover } from '../scene/cover.js';
import { useTexts } from '../text/context.js';
import { gameName } from '../text/games.js';
import type { GameType, OptionValues, TypeName } from '../types.js';
import { Choice } from '../ui/fields.js';
import { Icon } from '../ui/icon.js';
import { ErrorLine, Loading } from '../ui/notices.js';
import { useAnswer } from '../ui/use-answer.js';
import { useTask } from '../ui/use-task.js';
import { useTitle } from '../ui/use-title.js';
import { NameField, useName } from '../visitor/name-field.js';
import { personOf, useVisitor, type Visitor } from '../visitor/visitor.js';
import { OwnPlace, Standings } from './standings.js';

type Language = Schema<'Language'> | undefined;

function Today({ type, language }: { type: TypeName; language: Language }): JSX.Element {
  const t = useTexts();
  const { api, person } = useVisitor();
  const { value, error } = useAnswer(async () => {
    const [top, near] = await Promise.all([
      api.dailyBoard(type, { language }),
      person && api.dailyBoard(type, { language, around: person.id }),
    ]);
    return { ...top, own: near?.entries.find(({ playerId }) => playerId === person!.id) };
  }, []);
  if (!value) return error ? <ErrorLine error={error} type={type} /> : <Loading />;
  const entries = value.entries.map((entry) => ({ ...entry, achievedAt: undefined }));
  return (
    <>
      <div class="heading-row">
        <h2 class="label">{t('daily.board')}</h2>
        <small>
          {t('daily.next')} <Countdown deadline={value.endsAt} />
        </small>
      </div>
      <OwnPlace own={value.own} total={value.total} />
      <Standings
        entries={entries}
        own={value.own}
        valueName={t(value.best === 'most' ? 'leaderboards.score' : 'moves.title')}
      />
    </>
  );
}

/** The board lists only those who met the challenge, so a lost game is found among the player's own. */
async function todaysGames({ api, person }: Visitor, dailies: readonly GameType[]): Promise<Schema<'Game'>[]> {
  if (!person) return [];
  const [{ date }, ...lists] = await Promise.all([
    api.dailyBoard(dailies[0]!.type, { limit: 1 }),
    ...dailies.map(({ type }) => api.listGames({ playerId: person.id, type, limit: 100 })),
  ]);
  return lists.flat().filter(({ daily }) => daily?.date === date);
}

export function Daily({ route }: { route: Route }): JSX.Element {
  const t = useTexts();
  const visitor = useVisitor();
  const { api, person } = visitor;
  const [name, setName] = useName();
  const task = useTask();
  const dailies = visitor.gameTypes.filter(({ daily }) => daily);
  const gameType = dailies.find(({ type }) => type === route.daily) ?? dailies[0]!;
  const { type } = gameType;
  const dictionary = gameType.options.find(({ isDictionary }) => isDictionary);
  const language = [route.language, t.locale].find((each) => each && dictionary?.values?.includes(each)) as Language;
  const player = useAnswer(async () => person && api.player(person.id).catch(tolerating('not-found')), [person?.id]);
  const streaks = player.value?.streaks;
  const own = useAnswer(
    async () => ({ id: person?.id, games: await todaysGames(visitor, dailies) }),
    [person?.id],
  ).value;
  // Another name in the field is another person, who has their own try.
  const isSamePerson = own?.id === person?.id && (visitor.standing !== 'open' || name.trim() === person?.name);
  function gameOf({ type: wanted, options }: GameType): Schema<'Game'> | undefined {
    const spec = options.find(({ isDictionary }) => isDictionary);
    const chosen =
      spec && ([route.language, t.locale].find((each) => each && spec.values?.includes(each)) ?? spec.default);
    return own?.games.find(
      (game) => isSamePerson && game.type === wanted && (!spec || (game.options as OptionValues)[spec.name] === chosen),
    );
  }
  const begun = gameOf(gameType);
  const action = !begun ? 'daily.play' : begun.result ? 'daily.see' : 'daily.resume';
  useTitle(t('daily.title'));

  function play(event: Event): void {
    event.preventDefault();
    void task.run(async () =>
      navigate({ game: (await api.dailyGame(type, { ...personOf(visitor, name)!, language })).id }),
    );
  }

  return (
    <div class="daily">
      <div>
        <h1 class="page-title">{t('daily.title')}</h1>
        <p class="aside">{t('daily.text')}</p>
      </div>
      <form class="stack" onSubmit={play}>
        <Choice
          class="game-cards"
          label={t('lobby.game')}
          values={dailies}
          value={gameType}
          nameOf={(each) => (
            <>
              <Cover gameType={each} />
              <strong>{gameName(t, each.type)}</strong>
              {gameOf(each) && (
                <small class="daily-state">{t(gameOf(each)!.result ? 'daily.done' : 'daily.begun')}</small>
              )}
            </>
          )}
          onChange={(each) => redirect({ ...route, daily: each.type })}
        />
        <div class="card stack">
          <p class={streaks?.[type]?.current ? 'streak lit' : 'streak'}>
            <Icon name="flame" /> <strong>{t('daily.streak', { count: streaks?.[type]?.current ?? 0 })}</strong>
            {streaks?.[type] && <small>{t('daily.best', { count: streaks[type].best })}</small>}
          </p>
          {dictionary && (
            <OptionField
              type={type}
              spec={dictionary}
              value={language}
              onChange={(value) => redirect({ ...route, language: value })}
            />
          )}
          <NameField name={name} onChange={setName} required />
          {begun?.result && <p class="banner">{t('daily.played')}</p>}
          <ErrorLine error={task.error} type={type} />
          <button type="submit" class="primary large" aria-disabled={task.busy}>
            {t(task.busy ? 'loading' : action)}
          </button>
        </div>
      </form>
      <div class="card results">
        <Today key={`${type} ${language}`} type={type} language={language} />
      </div>
    </div>
  );
}
