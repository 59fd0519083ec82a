import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { seatClass } from '../scene/piece.js';
import type { Review } from '../review/use-review.js';
import { useTexts } from '../text/context.js';
import type { Game } from '../types.js';
import { moveText } from './wording.js';

const SIGNS: Partial<Record<string, string>> = { inaccuracy: '?!', mistake: '?', blunder: '??' };

interface MoveListProps {
  game: Game;
  review: Review;
  /** Makes each move a way to its position. */
  onStep?: (step: number) => void;
}

export function MoveList({ game, review: { step, judged }, onStep }: MoveListProps): JSX.Element {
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
        const { judgement = 'good' } = judged[index] ?? {};
        const content = (
          <>
            <small>{index + 1}</small> {moveText(t, game, move)}
            {SIGNS[judgement] && <em title={t('review.judgement', { judgement })}>{SIGNS[judgement]}</em>}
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
