import type { JSX } from 'preact';
import { useTexts } from '../text/context.js';
import { isolated } from '../text/figures.js';
import type { Game } from '../types.js';
import { ErrorLine } from '../ui/notices.js';
import { useAnswer } from '../ui/use-answer.js';
import { useTask } from '../ui/use-task.js';
import { useVisitor } from '../visitor/visitor.js';

const MOST_OFFERED = 3;

/** A button to block each other person in the reader's `game`. With no game, one to unblock each who is blocked. */
export function Blocks({ game }: { game?: Game }): JSX.Element | null {
  const { speaker } = useTexts();
  const { api, person } = useVisitor();
  const task = useTask();
  const people = game?.players.flatMap(({ id, reservedFor, name }) =>
    (id ?? reservedFor) ? { playerId: (id ?? reservedFor)!, name } : [],
  );
  const others = people?.filter(({ playerId }) => playerId !== person?.id);
  const applies =
    person && (!others || (others.length > 0 && others.length < people!.length && others.length <= MOST_OFFERED));
  const { value: blocks, reload } = useAnswer(
    async () => (applies ? api.blocks(person.id) : undefined),
    [applies, person?.id],
  );
  const offered = others ?? blocks;
  if (!applies || !blocks || !offered?.length) return null;
  return (
    <div class="buttons blocks">
      {offered.map(({ playerId, name }) => {
        const isBlocked = blocks.some((each) => each.playerId === playerId);
        return (
          <button
            type="button"
            class={game && 'quiet'}
            onClick={() => void task.run(() => api.setBlocked(person.id, playerId, !isBlocked).then(reload))}
          >
            {speaker.text(isBlocked ? 'block.undo' : 'block.offer', { name: isolated(name ?? playerId) })}
          </button>
        );
      })}
      <ErrorLine error={task.error} />
    </div>
  );
}
