import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { unwrap } from '../../client/index.js';
import type { Schema } from '../../contract/index.js';
import { factsOf } from '../community/tournament-facts.js';
import { useTexts } from '../text/context.js';
import { duration, isolated } from '../text/figures.js';
import { gameName } from '../text/games.js';
import type { GameType } from '../types.js';
import { Select, TextField } from '../ui/fields.js';
import { Deed, List, Row, useChanges } from './parts.js';
import { useSay, useSession, useTimeText } from './session.js';
import { useRooms } from './use-rooms.js';

const FORMATS = ['swiss', 'knockout', 'round-robin'] as const;
const REPEATS = [undefined, 'day', 'week'] as const;
const MOVE_SECONDS = [30, 60, 120, 300, 3600, 86_400];

function NewTournament({ onDone }: { onDone: () => void }): JSX.Element {
  const [t, say] = [useTexts(), useSay()];
  const { client, gameTypes, room: own } = useSession();
  const rooms = useRooms();
  const types = gameTypes
    .filter(({ turns, seats }) => turns === 'ordered' && seats.min <= 2 && seats.max >= 2)
    .map(({ type }) => type);
  const [plan, setPlan] = useState<Schema<'CreateTournament'>>({
    type: types[0]!,
    format: 'swiss',
    room: own,
    clock: { perMoveSeconds: 60 },
  });
  const [start, setStart] = useState('');
  const change = (more: Partial<typeof plan>): void => setPlan({ ...plan, ...more });
  const create = (): Promise<unknown> =>
    unwrap(
      client.POST('/v1/tournaments', {
        body: {
          ...plan,
          name: plan.name?.trim() || undefined,
          startsAt: start ? new Date(start).toISOString() : undefined,
        },
      }),
    );
  return (
    <Deed label={say('newTournament')} text={say('newTournament.text')} run={create} onDone={onDone}>
      <TextField label={say('name')} value={plan.name ?? ''} onChange={(name) => change({ name })} maxLength={64} />
      <div class="pair">
        <Select
          label={t('lobby.game')}
          values={types}
          value={plan.type}
          nameOf={(type) => gameName(t, type)}
          onChange={(type) => change({ type })}
        />
        <Select
          label={say('format')}
          values={FORMATS}
          value={plan.format}
          nameOf={(format) => t('tournaments.format', { format })}
          onChange={(format) => change({ format })}
        />
      </div>
      <div class="pair">
        <Select
          label={say('moveTime')}
          values={MOVE_SECONDS}
          value={plan.clock!.perMoveSeconds!}
          nameOf={(each) => duration(t.locale, each)}
          onChange={(perMoveSeconds) => change({ clock: { perMoveSeconds } })}
        />
        <Select
          label={say('repeat')}
          values={REPEATS}
          value={plan.repeat}
          nameOf={(repeat = 'never' as never) => say('repeats', { repeat })}
          onChange={(repeat) => change({ repeat })}
        />
      </div>
      <Select
        label={say('room')}
        values={own === undefined ? [undefined, ...rooms] : rooms}
        value={plan.room}
        nameOf={(room) => room ?? say('wholeApp')}
        onChange={(room) => change({ room })}
      />
      <label class="field">
        <span class="label">{say('startsAt')}</span>
        <input
          type="datetime-local"
          value={start}
          required={plan.repeat !== undefined}
          onInput={(event) => setStart(event.currentTarget.value)}
        />
      </label>
    </Deed>
  );
}

function Deeds({
  tournament,
  subject,
  onDone,
}: {
  tournament: Schema<'Tournament'>;
  subject: string;
  onDone: () => void;
}): JSX.Element {
  const say = useSay();
  const { client } = useSession();
  const entrants = tournament.players.filter(({ id, left }) => id !== null && !left);
  const [chosenId, choose] = useState<string | null>(null);
  const chosen = entrants.find(({ id }) => id === chosenId) ?? entrants[0];
  const params = { path: { id: tournament.id } };
  const common = { subject, onDone };
  return (
    <>
      {tournament.status === 'open' && entrants.length >= 2 && (
        <Deed
          label={say('start')}
          text={say('start.text')}
          run={() => unwrap(client.POST('/v1/tournaments/{id}/start', { params }))}
          {...common}
        />
      )}
      {chosen && (
        <Deed
          label={say('withdraw')}
          text={say('withdraw.text')}
          run={() => unwrap(client.POST('/v1/tournaments/{id}/leave', { params, body: { playerId: chosen.id! } }))}
          {...common}
        >
          <Select
            label={say('players')}
            values={entrants}
            value={chosen}
            nameOf={({ id, name }) => name ?? id}
            onChange={({ id }) => choose(id)}
          />
        </Deed>
      )}
      <Deed
        label={say('cancel')}
        text={say('cancel.text')}
        run={() => unwrap(client.POST('/v1/tournaments/{id}/cancel', { params }))}
        {...common}
      />
    </>
  );
}

export function Tournaments(): JSX.Element {
  const [t, say, timeText] = [useTexts(), useSay(), useTimeText()];
  const { client, room, gameTypes } = useSession();
  const [changes, onDone] = useChanges();

  async function load(): Promise<[Schema<'Tournament'>[], null]> {
    const pages = (['running', 'open'] as const).map((status) =>
      unwrap(client.GET('/v1/tournaments', { params: { query: { room, community: true, status, limit: 100 } } })),
    );
    return [(await Promise.all(pages)).flatMap(({ tournaments }) => tournaments), null];
  }

  return (
    <div class="panels">
      <section class="card stack">
        <h2>{say('tab.tournaments')}</h2>
        <List
          inputs={[changes]}
          empty={say('noTournaments')}
          load={load}
          row={(tournament) => {
            const title = tournament.name ?? gameName(t, tournament.type);
            return (
              <Row
                key={tournament.id}
                title={title}
                facts={[
                  ...factsOf(t, tournament, gameTypes as GameType[]),
                  tournament.room && isolated(tournament.room),
                ]}
              >
                <Deeds tournament={tournament} subject={title} onDone={onDone} />
              </Row>
            );
          }}
        />
        <NewTournament onDone={onDone} />
      </section>
      <section class="card stack">
        <h2>{t.speaker.text('champions.title')}</h2>
        <List
          inputs={[changes]}
          empty={t.speaker.text('tournament.noChampions')}
          load={async (cursor) => {
            const page = await unwrap(client.GET('/v1/champions', { params: { query: { room, cursor } } }));
            return [page.champions, page.nextCursor];
          }}
          row={({ playerId, name, title }) => (
            <Row
              title={name ?? playerId}
              facts={[title.name ? isolated(title.name) : gameName(t, title.type!), timeText(title.at)]}
            />
          )}
        />
      </section>
    </div>
  );
}
