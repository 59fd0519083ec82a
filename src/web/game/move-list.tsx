import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { seatClass } from '../scene/piece.js';
import { useTexts } from '../text/context.js';
import type { Game } from '../types.js';
import { moveText } from './wording.js';

interface MoveListProps {
  game: Game;
  /** How many moves are on the board shown. */
  step: number;
  losingMove?: number;
  /** Makes each move a way to its position. */
  onStep?: (step: number) => void;
}

export function MoveList({ game, step, losingMove, onStep }: MoveListProps): JSX.Element {
  const t = useTexts();
  const list = useRef<HTMLOListElement>(null);
  // Not scrollIntoView, which on a phone would drag the page away from the board.
  useLayoutEffect(() => {
    const current = list.current?.children[step - 1] as HTMLElement | undefined;
    if (current) list.current!.scrollTop = current.offsetTop - (list.current!.clientHeight - current.offsetHeight) / 2;
  }, [step]);

  if (game.moves.length === 0) return <p class="empty">{t('moves.none')}</p>;
  const seats = game.players.length;
  return (
    <ol
      class={`move-list ${seats === 2 ? 'duel' : seats > 2 ? 'many' : ''}`}
      ref={list}
      tabIndex={0}
      aria-label={t('moves.title')}
    >
      {game.moves.map((move, index) => {
        const content = (
          <>
            <small>{index + 1}</small> {moveText(t, game, move)}
            {index === losingMove && <em title={t('review.losingMove')}>??</em>}
          </>
        );
        return (
          <li class={seatClass(move.seat)} aria-current={index === step - 1}>
            {onStep ? (
              <button type="button" tabIndex={-1} data-repeatable onClick={() => onStep(index + 1)}>
                {content}
              </button>
            ) : (
              <span>{content}</span>
            )}
          </li>
        );
      })}
    </ol>
  );
}
