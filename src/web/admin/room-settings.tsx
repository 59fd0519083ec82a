import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { unwrap } from '../../client/index.js';
import type { Schema } from '../../contract/index.js';
import { useTexts } from '../text/context.js';
import { clockText } from '../text/games.js';
import { Select, Switch } from '../ui/fields.js';
import { ErrorLine, Loading } from '../ui/notices.js';
import { useAnswer } from '../ui/use-answer.js';
import { useTask } from '../ui/use-task.js';
import { useSay, useSession } from './session.js';

type Room = Schema<'Room'>;
type Change = (more: Partial<Room>) => void;

const MOVE_SECONDS = [30, 60, 120, 300, 3600, 86_400];
const PAIR_LIMITS = [null, 1, 3, 5, 10, 20, 100];
const SEASONS = [null, 'month', 'quarter'] as const;

/** The usual choices, and the present one if it is none of them. */
const including = <T,>(values: readonly T[], value: T): T[] => [...new Set([...values, value])];

function RoomForm({
  room,
  children,
}: {
  room: string;
  children: (settings: Room, change: Change) => ComponentChildren;
}): JSX.Element {
  const say = useSay();
  const { client } = useSession();
  const params = { path: { room } };
  const read = (): Promise<Room> => unwrap(client.GET('/v1/rooms/{room}', { params }));
  const { value, error } = useAnswer(read, []);
  const [changes, setChanges] = useState<Partial<Room>>({});
  const [saved, setSaved] = useState<{ room: Room; changes: Partial<Room> }>();
  const task = useTask();

  // Read again, so that what somebody else has changed meanwhile is kept.
  async function save(): Promise<void> {
    const body = { ...(await read()), ...changes };
    const none = {};
    setSaved({ room: await unwrap(client.PUT('/v1/rooms/{room}', { params, body })), changes: none });
    setChanges(none);
  }

  function submit(event: Event): void {
    event.preventDefault();
    void task.run(save);
  }

  if (!value) return error ? <ErrorLine error={error} /> : <Loading />;
  return (
    <form class="stack" onSubmit={submit}>
      {children({ ...(saved?.room ?? value), ...changes }, (more) => setChanges({ ...changes, ...more }))}
      <button type="submit" class="primary" aria-disabled={task.busy}>
        {say('save')}
      </button>
      <small role="status">{saved?.changes === changes && say('saved')}</small>
      <ErrorLine error={task.error} />
    </form>
  );
}

/** What all the rooms of a ladder share. */
export function SharedSettings({ ladder }: { ladder: string }): JSX.Element {
  const say = useSay();
  const zones = [null, 'UTC', ...Intl.supportedValuesOf('timeZone')];
  return (
    <RoomForm room={ladder}>
      {({ timeZone, seasons }, change) => (
        <>
          <Select
            label={say('timeZone')}
            values={including(zones, timeZone)}
            value={timeZone}
            nameOf={(each) => each ?? say('usual')}
            onChange={(each) => change({ timeZone: each })}
          />
          <Select
            label={say('seasonLength')}
            values={SEASONS}
            value={seasons}
            nameOf={(each) => say('seasonLengths', { length: each ?? 'none' })}
            onChange={(each) => change({ seasons: each })}
          />
        </>
      )}
    </RoomForm>
  );
}

export function OwnSettings({ room }: { room: string }): JSX.Element {
  const [t, say] = [useTexts(), useSay()];
  const { gameTypes } = useSession();
  const languages = (gameTypes.flatMap(({ options }) => options).find(({ isDictionary }) => isDictionary)?.values ??
    []) as Schema<'Language'>[];
  const nameOf = (tag: string | null): string =>
    tag ? (t.locales.find(({ locale }) => locale === tag)?.name ?? tag) : say('usual');
  return (
    <RoomForm room={room}>
      {({ locale, language, clock, pairLimit, games }, change) => {
        const isPresent = (seconds: number): boolean =>
          clock?.perMoveSeconds === seconds && clock.initialSeconds === undefined;
        const clocks = [
          null,
          ...MOVE_SECONDS.map((seconds) => (isPresent(seconds) ? clock : { perMoveSeconds: seconds })),
        ];
        return (
          <>
            <Switch label={say('gamesOn')} checked={games} onChange={(each) => change({ games: each })} />
            <div class="pair">
              <Select
                label={t('settings.language')}
                values={including([null, ...t.locales.map((each) => each.locale)], locale)}
                value={locale}
                nameOf={nameOf}
                onChange={(each) => change({ locale: each })}
              />
              <Select
                label={say('dictionary')}
                values={[null, ...languages]}
                value={language}
                nameOf={nameOf}
                onChange={(each) => change({ language: each })}
              />
            </div>
            <Select
              label={say('clock')}
              values={including(clocks, clock)}
              value={clock}
              nameOf={(each) => (each ? clockText(t, each) : say('noClock'))}
              onChange={(each) => change({ clock: each })}
            />
            <Select
              label={say('pairLimit')}
              values={including(PAIR_LIMITS, pairLimit)}
              value={pairLimit}
              nameOf={(each) => each ?? say('usual')}
              onChange={(each) => change({ pairLimit: each })}
            />
          </>
        );
      }}
    </RoomForm>
  );
}
