import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { usePreferences, useThemeAndMusic } from './preferences.js';
import { redirect, type Route, useRoute } from './route.js';
import { Screens } from './screens.js';
import { remember, useStored } from './storage.js';
import { TextsContext } from './text/context.js';
import { loadTexts } from './text/load.js';
import { ConnectionNotice, Failure, Loading } from './ui/notices.js';
import { useAnswer } from './ui/use-answer.js';
import { kindOf } from './visitor/tokens.js';
import { loadVisitor, VisitorContext } from './visitor/visitor.js';

/** Moves a player's token out of the address, which gets copied and passed on, and into this browser's storage. */
function usePlayerToken(address: Route): [token: string | undefined, route: Route] {
  const linked = kindOf(address.token) === 'player' ? address.token : undefined;
  const route = linked ? { ...address, token: undefined } : address;
  const stored = useStored<string>('player');
  useLayoutEffect(() => void (linked && remember('player', linked) && redirect(route)), [linked]);
  return [linked ?? stored, route];
}

export function App(): JSX.Element {
  const [token, route] = usePlayerToken(useRoute());
  const { locale } = usePreferences();
  const texts = useAnswer(() => loadTexts([...(locale ? [locale] : []), ...navigator.languages]), [locale]);
  const { value: visitor, error } = useAnswer(async () => ({ ...(await loadVisitor(token)), asked: token }), [token]);
  useThemeAndMusic();
  useLayoutEffect(() => void (document.documentElement.lang = texts.value?.locale ?? 'en'), [texts.value]);

  // There are no words yet to say anything in, but for the service's own.
  if (!texts.value) return <p class="empty loading">{texts.error instanceof Error ? texts.error.message : '…'}</p>;
  return (
    <TextsContext.Provider value={texts.value}>
      <ConnectionNotice />
      {visitor && visitor.asked === token ? (
        <VisitorContext.Provider value={visitor}>
          <Screens route={route} />
        </VisitorContext.Provider>
      ) : (
        <main>{error ? <Failure error={error} /> : <Loading />}</main>
      )}
    </TextsContext.Provider>
  );
}
