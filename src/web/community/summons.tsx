import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Schema } from '../../contract/index.js';
import { hrefOf } from '../route.js';
import { useSounds } from '../sound/use-sounds.js';
import { useTexts } from '../text/context.js';
import { gameName } from '../text/games.js';
import { usePolled } from '../ui/use-polled.js';
import { useAlert } from '../ui/use-title.js';
import { useVisitor } from '../visitor/visitor.js';

const REFRESH_MS = 4000;

/** A computer waits for ever, unless there is a clock. A tournament's game calls from its start, whoever moves first. */
function needs(playerId: string, { players, toMove, isFree, clock, tournamentId, left }: Schema<'Game'>): boolean {
  const seat = players.findIndex(({ id }) => id === playerId);
  const isAwaited = clock !== null || players.some(({ computer }, other) => other !== seat && !computer);
  return !left?.includes(seat) && (tournamentId !== undefined || (!isFree && toMove.includes(seat) && isAwaited));
}

/** Tells the player, on every screen and in the tab's title, of a game elsewhere that needs them. The most pressing comes first. */
export function Summons({ shownGame }: { shownGame: string | undefined }): JSX.Element | null {
  const t = useTexts();
  const { api, person } = useVisitor();
  const sound = useSounds();
  const load = async (): Promise<Schema<'Game'>[]> =>
    person
      ? (await api.listGames({ playerId: person.id, status: 'active', limit: 100 })).filter((each) =>
          needs(person.id, each),
        )
      : [];
  const [game] = (usePolled(load, REFRESH_MS, [person?.id, shownGame], { whenHidden: true }) ?? [])
    .filter(({ id }) => id !== shownGame)
    .sort((one, other) => Date.parse(one.deadline ?? '9999') - Date.parse(other.deadline ?? '9999'));
  const text = game && t(game.tournamentId ? 'summons.tournament' : 'summons.turn', { game: gameName(t, game.type) });
  const isUrgent = Boolean(game?.clock ?? game?.tournamentId);
  useAlert(isUrgent ? text : undefined);
  useEffect(() => void (isUrgent && sound('notice')), [game?.id]);
  if (!game) return null;
  return (
    <div class="summons" role="alert">
      <span>{text}</span>
      <a class="button primary" href={hrefOf({ game: game.id })}>
        {t('summons.go')}
      </a>
    </div>
  );
}
