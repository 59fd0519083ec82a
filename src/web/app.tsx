import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { connect, problemOf } from './api.js';
import { GameScreen } from './game/game-screen.js';
import { Header } from './header.js';
import { Leaderboards } from './leaderboards.js';
import { Lobby } from './lobby/lobby.js';
import { useMessages } from './preferences.js';
import { navigate, type Route, useRoute } from './route.js';
import type { GameType } from './types.js';
import { Failure, Loading, Notice } from './ui/notices.js';
import { useAnswer } from './ui/use-answer.js';
import { useShortcut } from './ui/use-shortcut.js';

/** The games that anybody may start, or `null` where the service has keys. */
async function loadOpenGames(): Promise<GameType[] | null> {
  try {
    return await connect().gameTypes();
  } catch (error) {
    if (problemOf(error)?.code === 'unauthorized') return null;
    throw error;
  }
}

function Screen({ route, openGames }: { route: Route; openGames: GameType[] | null }): JSX.Element {
  const t = useMessages();
  if (route.game) {
    const key = `${route.game} ${route.token}`;
    return <GameScreen key={key} id={route.game} linkToken={route.token} openGames={openGames} />;
  }
  if (!openGames) {
    return (
      <Notice title={t.invitationOnly.title}>
        <p>{t.invitationOnly.text}</p>
      </Notice>
    );
  }
  return route.leaderboards ? <Leaderboards route={route} gameTypes={openGames} /> : <Lobby gameTypes={openGames} />;
}

export function App(): JSX.Element {
  const route = useRoute();
  const { value: openGames, error, retry } = useAnswer(loadOpenGames, []);

  function newGame(): void {
    if (route.game || route.leaderboards) navigate({});
    else document.querySelector('form')?.requestSubmit();
  }
  useShortcut('KeyN', openGames ? newGame : undefined);
  useEffect(() => void scrollTo(0, 0), [route.game, Boolean(route.leaderboards)]);

  return (
    <>
      <Header route={route} openGames={openGames ?? null} />
      <main>
        {openGames !== undefined ? (
          <Screen route={route} openGames={openGames} />
        ) : error ? (
          <Failure error={error} retry={retry} />
        ) : (
          <Loading />
        )}
      </main>
    </>
  );
}
