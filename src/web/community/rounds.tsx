import type { JSX } from 'preact';
import type { Schema } from '../../contract/index.js';
import { hrefOf } from '../route.js';
import { useTexts } from '../text/context.js';
import { useVisitor } from '../visitor/visitor.js';

interface RoundsProps {
  tournament: Schema<'Tournament'>;
  /** The reader's index among its players, or -1. */
  own: number;
}

function Pairing({ tournament, own, pairing }: RoundsProps & { pairing: Schema<'Pairing'> }): JSX.Element {
  const t = useTexts();
  const { standing } = useVisitor();
  const { players, points, gameIds, voided } = pairing;
  const isOwn = players.includes(own);
  const lines = players.map((index, side) => {
    const entrant = index === null ? undefined : tournament.players[index]!;
    const won = points && points[side]! > (points[1 - side] ?? 0);
    return (
      <>
        <bdi class={won ? 'won' : entrant ? '' : 'empty'}>
          {entrant ? (entrant.name ?? entrant.id ?? t('players.guest')) : t('tournaments.bye')}
        </bdi>
        <span>{entrant && points?.[side]?.toLocaleString(t.locale)}</span>
      </>
    );
  });
  // A player's token opens only that player's games.
  const game = isOwn || standing === 'open' ? gameIds.at(-1) : undefined;
  const Box = game ? 'a' : 'div';
  return (
    <Box class={isOwn ? 'pairing own' : 'pairing'} href={game && hrefOf({ game })}>
      {lines}
      {voided && <small>{t.speaker.text('tournament.voided')}</small>}
    </Box>
  );
}

/** The latest round first. */
export function Rounds(props: RoundsProps): JSX.Element {
  const t = useTexts();
  return (
    <div class="rounds">
      {props.tournament.rounds.toReversed().map(({ number, pairings }) => (
        <section key={number}>
          <h2 class="label">{t('tournaments.round', { number })}</h2>
          <ul>
            {pairings.map((pairing) => (
              <li>
                <Pairing {...props} pairing={pairing} />
              </li>
            ))}
          </ul>
        </section>
      ))}
    </div>
  );
}
