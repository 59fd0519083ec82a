import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Dialog } from '../ui/dialog.js';
import { ErrorLine, Loading } from '../ui/notices.js';
import { useAnswer } from '../ui/use-answer.js';
import { useTask } from '../ui/use-task.js';
import { useSay } from './session.js';

interface ListProps<Item> {
  load: (cursor: string | undefined) => Promise<[items: Item[], nextCursor: string | null]>;
  /** The list is loaded again when any of these changes. */
  inputs: readonly unknown[];
  empty: string;
  row: (item: Item) => JSX.Element;
}

/** A page of rows, with a button for the next. */
export function List<Item>(props: ListProps<Item> & { cursor?: string }): JSX.Element {
  const { load, inputs, empty, row, cursor } = props;
  const say = useSay();
  const [goesOn, goOn] = useState(false);
  const { value, error } = useAnswer(() => load(cursor), [cursor, ...inputs]);
  if (!value) return error ? <ErrorLine error={error} /> : <Loading />;
  const [items, next] = value;
  return (
    <>
      {items.length > 0 ? <ul class="rows">{items.map(row)}</ul> : !cursor && <p class="empty">{empty}</p>}
      {next && goesOn && <List {...props} cursor={next} />}
      {next && !goesOn && (
        <button type="button" onClick={() => goOn(true)}>
          {say('more')}
        </button>
      )}
    </>
  );
}

export function Row({
  title,
  facts,
  children,
}: {
  title: string;
  facts: readonly (string | null | false | undefined)[];
  children?: ComponentChildren;
}): JSX.Element {
  return (
    <li>
      <div>
        <strong>
          <bdi>{title}</bdi>
        </strong>
        <small>{facts.filter(Boolean).join(' · ')}</small>
      </div>
      <div class="buttons">{children}</div>
    </li>
  );
}

interface DeedProps {
  label: string;
  /** Whom or what it is done to. */
  subject?: string;
  /** What it will do, said before it is done. */
  text: string;
  run: () => Promise<unknown>;
  onDone: () => void;
  /** Further fields. */
  children?: ComponentChildren;
}

/** A button for something that a moderator does, which asks first. */
export function Deed({ label, subject, text, run, onDone, children }: DeedProps): JSX.Element {
  const task = useTask();
  const [isOpen, setOpen] = useState(false);
  const title = subject === undefined ? label : `${label}: ${subject}`;

  async function submit(event: Event): Promise<void> {
    event.preventDefault();
    if (!(await task.run(run))) return;
    setOpen(false);
    onDone();
  }

  return (
    <>
      <button type="button" aria-label={title} onClick={() => setOpen(true)}>
        {label}
      </button>
      {isOpen && (
        <Dialog title={title} onClose={() => setOpen(false)}>
          <form class="stack" onSubmit={submit}>
            <p>{text}</p>
            {children}
            <button type="submit" class="primary" aria-disabled={task.busy}>
              {label}
            </button>
            <ErrorLine error={task.error} />
          </form>
        </Dialog>
      )}
    </>
  );
}

/** A count that rises with each change, for lists to load again by. */
export function useChanges(): [number, () => void] {
  const [count, setCount] = useState(0);
  return [count, () => setCount((before) => before + 1)];
}
