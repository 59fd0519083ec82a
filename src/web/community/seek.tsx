import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { redirect } from '../route.js';
import { useSounds } from '../sound/use-sounds.js';
import { useTexts } from '../text/context.js';
import { Failure, Notice } from '../ui/notices.js';
import { useTitle } from '../ui/use-title.js';
import { useVisitor } from '../visitor/visitor.js';

const WAIT_SECONDS = 25;

/** Waits for an opponent. Leaving the screen gives the seek up, so that nobody is paired with an empty chair. */
export function Seek({ id }: { id: string }): JSX.Element {
  const t = useTexts();
  const { api } = useVisitor();
  const sound = useSounds();
  const [over, setOver] = useState(false);
  const [error, setError] = useState<unknown>();
  const title = t(over ? 'seek.over' : 'seek.title');
  useTitle(title);

  useEffect(() => {
    const abort = new AbortController();
    let waiting = true;
    async function wait(): Promise<void> {
      const { status, gameId } = await api.readSeek(id, WAIT_SECONDS, abort.signal);
      waiting = status === 'waiting';
      if (waiting) return wait();
      if (!gameId) return setOver(true);
      sound('notice');
      redirect({ game: gameId });
    }
    wait().catch(setError);
    return () => {
      abort.abort();
      // If it has been matched meanwhile, the lobby lists the game.
      if (waiting) api.cancelSeek(id).catch(() => undefined);
    };
  }, []);

  if (error) return <Failure error={error} />;
  return (
    <div class={over ? '' : 'seeking'} role="status">
      <Notice title={title}>
        {!over && <p>{t('seek.text')}</p>}
        <a class="button" href="#">
          {t(over ? 'nav.newGame' : 'seek.cancel')}
        </a>
      </Notice>
    </div>
  );
}
