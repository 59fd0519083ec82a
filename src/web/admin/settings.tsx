import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { unwrap } from '../../client/index.js';
import { podiumText, seasonName } from '../community/season-text.js';
import { navigate } from '../route.js';
import { useTexts } from '../text/context.js';
import { Select, TextField } from '../ui/fields.js';
import { ErrorLine } from '../ui/notices.js';
import { useAnswer } from '../ui/use-answer.js';
import { useTask } from '../ui/use-task.js';
import { Deed, List, Row, useChanges } from './parts.js';
import { OwnSettings, SharedSettings } from './room-settings.js';
import { signOut, useSay, useSession, useTimeText } from './session.js';
import { useRooms } from './use-rooms.js';

function Seasons(): JSX.Element {
  const [t, say, timeText] = [useTexts(), useSay(), useTimeText()];
  const { client, room } = useSession();
  const [name, setName] = useState('');
  const [changes, onDone] = useChanges();
  const turn = (): Promise<unknown> =>
    unwrap(client.POST('/v1/seasons', { body: { room, name: name.trim() || undefined } }));
  return (
    <section class="card stack">
      <h2>{t.speaker.text('season.title')}</h2>
      <List
        inputs={[changes]}
        empty=""
        load={async (cursor) => {
          const page = await unwrap(client.GET('/v1/seasons', { params: { query: { room, cursor, limit: 5 } } }));
          return [page.seasons, page.nextCursor];
        }}
        row={(season) => (
          <Row
            title={seasonName(t, season)}
            facts={[
              season.endedAt ? say('until', { time: timeText(season.endedAt) }) : t.speaker.text('season.now'),
              podiumText(season),
            ]}
          />
        )}
      />
      <Deed label={say('newSeason')} text={say('newSeason.text')} run={turn} onDone={onDone}>
        <TextField label={say('name')} value={name} onChange={setName} maxLength={64} />
      </Deed>
    </section>
  );
}

function DeniedWords({ room }: { room: string }): JSX.Element {
  const [{ speaker }, say] = [useTexts(), useSay()];
  const { client } = useSession();
  const [typed, setTyped] = useState('');
  const task = useTask();
  const { value, error, reload } = useAnswer(
    () => unwrap(client.GET('/v1/rooms/{room}/denied-words', { params: { path: { room } } })),
    [],
  );
  const send = (method: 'PUT' | 'DELETE', word: string): Promise<boolean> =>
    task.run(() =>
      unwrap(
        client[method as 'PUT']('/v1/rooms/{room}/denied-words/{word}', { params: { path: { room, word } } }),
      ).then(reload),
    );

  async function submit(event: Event): Promise<void> {
    event.preventDefault();
    if (typed.trim() && (await send('PUT', typed.trim()))) setTyped('');
  }

  return (
    <section class="card stack">
      <h2>{say('deniedWords')}</h2>
      <form class="field-row" onSubmit={submit}>
        <TextField
          label={say('word')}
          value={typed}
          onChange={setTyped}
          maxLength={64}
          fault={/^\s*\p{L}*\s*$/u.test(typed) ? '' : speaker.text('refusal.one-word')}
        />
        <button type="submit">{say('deny')}</button>
      </form>
      <ErrorLine error={task.error ?? error} />
      <div class="chips">
        {value?.words.map((word) => (
          <button type="button" aria-label={say('allow', { word })} onClick={() => void send('DELETE', word)}>
            {word} ×
          </button>
        ))}
      </div>
    </section>
  );
}

function Community({ room }: { room: string }): JSX.Element {
  const say = useSay();
  const { client } = useSession();
  const rooms = useRooms();
  const [chosen, choose] = useState(room);
  const { value } = useAnswer(() => unwrap(client.GET('/v1/rooms/{room}', { params: { path: { room } } })), []);
  return (
    <>
      <section class="card stack">
        <h2>{say('oneRoom')}</h2>
        <Select label={say('room')} values={rooms} value={chosen} nameOf={(each) => each} onChange={choose} />
        <OwnSettings key={chosen} room={chosen} />
      </section>
      <section class="card stack">
        <h2>{say('allRooms')}</h2>
        {value && <SharedSettings ladder={value.ladder ?? room} />}
      </section>
      <DeniedWords room={room} />
    </>
  );
}

function RoomChooser(): JSX.Element {
  const say = useSay();
  const [room, setRoom] = useState('');

  function submit(event: Event): void {
    event.preventDefault();
    navigate({ tab: 'settings', room: room.trim() });
  }

  return (
    <section class="card stack">
      <h2>{say('oneRoom')}</h2>
      <Select
        label={say('room')}
        values={['', ...useRooms()]}
        value=""
        nameOf={(each) => each || '…'}
        onChange={(each) => navigate({ tab: 'settings', room: each })}
      />
      <form class="field-row" onSubmit={submit}>
        <TextField label={say('roomId')} value={room} onChange={setRoom} maxLength={128} />
        <button type="submit">{say('find')}</button>
      </form>
    </section>
  );
}

export function Settings(): JSX.Element {
  const say = useSay();
  const { client, room, isForApp } = useSession();
  const revoke = (): Promise<unknown> => unwrap(client.DELETE('/v1/admin-tokens', { params: { query: { room } } }));
  return (
    <div class="panels">
      {room === undefined ? <RoomChooser /> : <Community room={room} />}
      <Seasons />
      <section class="card stack">
        <h2>{say('links')}</h2>
        <Deed
          label={say('revoke')}
          text={say('revoke.text')}
          run={revoke}
          onDone={() => (!isForApp || room === undefined) && signOut()}
        />
      </section>
    </div>
  );
}
