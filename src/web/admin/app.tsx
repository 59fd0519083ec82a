import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { unwrap } from '../../client/index.js';
import { clientFor, tolerating } from '../net/api.js';
import { usePreferences } from '../preferences.js';
import { hrefOf, type Route, useRoute } from '../route.js';
import { TextsContext, useTexts } from '../text/context.js';
import { isolated } from '../text/figures.js';
import { loadTexts } from '../text/load.js';
import { ConnectionNotice, ErrorLine, Loading, Notice } from '../ui/notices.js';
import { useAnswer } from '../ui/use-answer.js';
import { useTitle } from '../ui/use-title.js';
import { Log } from './log.js';
import { Members } from './members.js';
import { Overview } from './overview.js';
import { type Session, SessionContext, signOut, useAdminToken, useSay } from './session.js';
import { Settings } from './settings.js';
import { Tournaments } from './tournaments.js';

const TABS = { overview: Overview, members: Members, log: Log, tournaments: Tournaments, settings: Settings };
type Tab = keyof typeof TABS;

/** `null` for a token that is no admin's, or is no longer. */
async function openSession(token: string | undefined): Promise<Session | null> {
  if (!token) return null;
  const client = clientFor(token);
  const me = await unwrap(client.GET('/v1/me')).catch(tolerating('unauthorized'));
  if (me?.kind !== 'admin') return null;
  const { gameTypes } = await unwrap(client.GET('/v1/game-types'));
  return { client, gameTypes, room: me.room, isForApp: me.room === undefined };
}

function Tabs({ session, route }: { session: Session; route: Route }): JSX.Element {
  const [t, say] = [useTexts(), useSay()];
  const names = Object.keys(TABS) as Tab[];
  const tab = names.find((each) => each === route.tab) ?? 'overview';
  const room = session.room ?? route.room;
  const Screen = TABS[tab];
  useTitle(say(`tab.${tab}`));
  return (
    <SessionContext.Provider value={{ ...session, room }}>
      <header class="masthead">
        <span class="brand">
          <img src="icon.svg" alt="" width="30" height="30" />
          Parlor
        </span>
        <button type="button" class="quiet" onClick={signOut}>
          {t('settings.signOut')}
        </button>
      </header>
      <main class="admin stack">
        <div class="heading-row">
          <h1>{room === undefined ? say('wholeApp') : say('community', { room: isolated(room) })}</h1>
          {session.isForApp && room !== undefined && <a href={hrefOf({ tab })}>{say('wholeApp')}</a>}
        </div>
        <nav class="tabs">
          {names.map((each) => (
            <a href={hrefOf({ tab: each, room: route.room })} aria-current={each === tab && 'page'}>
              {say(`tab.${each}`)}
            </a>
          ))}
        </nav>
        <Screen key={room} />
      </main>
    </SessionContext.Provider>
  );
}

function Gate(): JSX.Element {
  const say = useSay();
  const route = useRoute();
  const token = useAdminToken(route);
  const { value: session, error } = useAnswer(() => openSession(token), [token]);
  if (session) return <Tabs key={token} session={session} route={route} />;
  return (
    <main>
      {session === null ? (
        <Notice title={say('noLink.title')}>
          <p>{say('noLink.text')}</p>
        </Notice>
      ) : error ? (
        <ErrorLine error={error} />
      ) : (
        <Loading />
      )}
    </main>
  );
}

export function AdminApp(): JSX.Element {
  const { locale, theme } = usePreferences();
  const texts = useAnswer(() => loadTexts([...(locale ? [locale] : []), ...navigator.languages]), [locale]);
  useLayoutEffect(() => {
    document.documentElement.lang = texts.value?.locale ?? 'en';
    document.documentElement.dataset.theme = theme;
  }, [texts.value, theme]);
  if (!texts.value) return <p class="empty loading">{texts.error instanceof Error ? texts.error.message : '…'}</p>;
  return (
    <TextsContext.Provider value={texts.value}>
      <ConnectionNotice />
      <Gate />
    </TextsContext.Provider>
  );
}
