import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { redirect } from '../route.js';
import { useSounds } from '../sound/use-sounds.js';
import type { Schema } from '../../contract/index.js';
import { gameName, rulesFacts } from '../text/games.js';
import { useTexts } from '../text/context.js';
import { Failure, Notice } from '../ui/notices.js';
import { useTitle } from '../ui/use-title.js';
import { useVisitor } from '../visitor/visitor.js';

const WAIT_SECONDS = 25;
/** The address that was reloaded, if any. Closing the tab gave its seek up, and a reload cannot be told from that in time. */
let reloaded = performance
  .getEntriesByType('navigation')
  .some((entry) => (entry as PerformanceNavigationTiming).type === 'reload')
  ? location.hash
  : '';

/** Waits for an opponent. Leaving the screen or the page gives the seek up, so that nobody is paired with an empty chair. */
export function Seek({ id }: { id: string }): JSX.Element {
  const t = useTexts();
  const { api, gameTypes, person } = useVisitor();
  const [seek, setSeek] = useState<Schema<'Seek'>>();
  const sound = useSounds();
  const [over, setOver] = useState<'seek.over' | 'seek.stopped'>();
  const [error, setError] = useState<unknown>();
  const title = t(over ?? 'seek.title');
  useTitle(title);

  useLayoutEffect(() => {
    const abort = new AbortController();
    let waiting = true;
    async function wait(seconds = 0): Promise<void> {
      const read = await api.readSeek(id, seconds, abort.signal);
      const { status, gameId, type, options, clock } = read;
      setSeek(read);
      waiting = status === 'waiting';
      if (waiting) return wait(WAIT_SECONDS);
      if (status === 'cancelled' && reloaded === location.hash && person) {
        reloaded = '';
        return redirect({
          seek: (await api.seek({ type, options, clock: clock ?? undefined, anyRoom: true, player: person })).id,
        });
      }
      if (!gameId) return setOver(status === 'cancelled' ? 'seek.stopped' : 'seek.over');
      sound('notice');
      redirect({ game: gameId });
    }
    // If it has been matched meanwhile, the lobby lists the game.
    const giveUp = (): void => void (waiting && api.cancelSeek(id).catch(() => undefined));
    wait().catch(setError);
    addEventListener('pagehide', giveUp);
    return () => {
      removeEventListener('pagehide', giveUp);
      abort.abort();
      giveUp();
    };
  }, []);

  if (error) return <Failure error={error} />;
  return (
    <div class={over ? '' : 'seeking'} role="status">
      <Notice title={title}>
        {seek && <strong>{[gameName(t, seek.type), ...rulesFacts(t, gameTypes, seek)].join(' · ')}</strong>}
        {!over && <p>{t('seek.text')}</p>}
        <a class="button" href="#">
          {t(over ? 'nav.newGame' : 'seek.cancel')}
        </a>
      </Notice>
    </div>
  );
}
