import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { usePreferences, useThemeAndMusic } from './preferences.js';
import { useRoute } from './route.js';
import { Screens } from './screens.js';
import { TextsContext } from './text/context.js';
import { loadTexts } from './text/load.js';
import { ConnectionNotice, Failure, Loading } from './ui/notices.js';
import { useAnswer } from './ui/use-answer.js';
import { useIdentity } from './visitor/use-identity.js';
import { VisitorContext } from './visitor/visitor.js';

export function App(): JSX.Element {
  const { visitor, error, route, linkRefused } = useIdentity(useRoute());
  const { locale } = usePreferences();
  const texts = useAnswer(() => loadTexts([...(locale ? [locale] : []), ...navigator.languages]), [locale]);
  useThemeAndMusic();
  useLayoutEffect(() => void (document.documentElement.lang = texts.value?.locale ?? 'en'), [texts.value]);

  // No messages have loaded yet, so only the service's own text can be shown.
  if (!texts.value) return <p class="empty loading">{texts.error instanceof Error ? texts.error.message : '…'}</p>;
  return (
    <TextsContext.Provider value={texts.value}>
      <ConnectionNotice />
      {visitor ? (
        <VisitorContext.Provider value={visitor}>
          <Screens route={route} linkRefused={linkRefused} />
        </VisitorContext.Provider>
      ) : (
        <main>{error ? <Failure error={error} /> : <Loading />}</main>
      )}
    </TextsContext.Provider>
  );
}
