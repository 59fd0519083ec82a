import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { unwrap } from '../../client/index.js';
import { useTexts } from '../text/context.js';
import { duration, isolated } from '../text/figures.js';
import { Select, TextField } from '../ui/fields.js';
import { Deed, List, Row, useChanges } from './parts.js';
import { useSay, useSession, useTimeText } from './session.js';

const DAY = 86_400;
const BAN_SECONDS = [3600, DAY, 7 * DAY, 30 * DAY, undefined];
const VOID_SECONDS = [DAY, 7 * DAY, undefined];

function Deeds({ id, name, onDone }: { id: string; name: string; onDone: () => void }): JSX.Element {
  const [t, say] = [useTexts(), useSay()];
  const { client, room } = useSession();
  const [typed, setReason] = useState('');
  const [seconds, setSeconds] = useState<number | undefined>(DAY);
  const [back, setBack] = useState<number | undefined>(DAY);
  const [outcome, setOutcome] = useState('');
  const reason = typed.trim() || undefined;
  const reasonField = <TextField label={say('reason')} value={typed} onChange={setReason} maxLength={200} />;
  const common = { subject: name, onDone };

  async function ban(): Promise<void> {
    await unwrap(
      client.PUT('/v1/bans/{playerId}', {
        params: { path: { playerId: id }, query: { room } },
        body: { seconds, reason },
      }),
    );
    setOutcome(say('banned'));
  }

  async function voidGames(): Promise<void> {
    const since = back === undefined ? undefined : new Date(Date.now() - back * 1000).toISOString();
    const { voided } = await unwrap(
      client.POST('/v1/players/{id}/void', { params: { path: { id } }, body: { room, since, reason } }),
    );
    setOutcome(say('voided', { count: voided }));
  }

  async function remove(): Promise<void> {
    await unwrap(client.DELETE('/v1/leaderboards/all/players/{id}', { params: { path: { id }, query: { room } } }));
    setOutcome(say('removed'));
  }

  return (
    <>
      <Deed label={say('ban')} text={say('ban.text')} run={ban} {...common}>
        <Select
          label={say('ban.length')}
          values={BAN_SECONDS}
          value={seconds}
          nameOf={(each) => (each ? duration(t.locale, each) : say('ban.forever'))}
          onChange={setSeconds}
        />
        {reasonField}
      </Deed>
      <Deed label={say('void')} text={say('void.text')} run={voidGames} {...common}>
        <Select
          label={say('span')}
          values={VOID_SECONDS}
          value={back}
          nameOf={(each) => (each ? duration(t.locale, each) : say('void.all'))}
          onChange={setBack}
        />
        {reasonField}
      </Deed>
      <Deed label={say('remove')} text={say('remove.text')} run={remove} {...common} />
      <small role="status">{outcome}</small>
    </>
  );
}

export function Members(): JSX.Element {
  const [say, timeText] = [useSay(), useTimeText()];
  const { client, room } = useSession();
  const [typed, setTyped] = useState('');
  const [name, search] = useState('');
  const [changes, onDone] = useChanges();

  function submit(event: Event): void {
    event.preventDefault();
    search(typed.trim());
  }

  return (
    <div class="panels">
      <section class="card stack">
        <h2>{say('bans')}</h2>
        <List
          inputs={[changes]}
          empty={say('noBans')}
          load={async (cursor) => {
            const page = await unwrap(client.GET('/v1/bans', { params: { query: { room, cursor } } }));
            return [page.bans, page.nextCursor];
          }}
          row={({ playerId, name: known, expiresAt, reason, by, byName }) => (
            <Row
              key={playerId}
              title={known ?? playerId}
              facts={[
                expiresAt ? say('until', { time: timeText(expiresAt) }) : say('ban.forever'),
                reason && isolated(reason),
                by && say('by', { name: isolated(byName ?? by) }),
              ]}
            >
              <Deed
                label={say('unban')}
                subject={known ?? playerId}
                text={say('unban.text')}
                run={() =>
                  unwrap(client.DELETE('/v1/bans/{playerId}', { params: { path: { playerId }, query: { room } } }))
                }
                onDone={onDone}
              />
            </Row>
          )}
        />
      </section>
      <section class="card stack">
        <h2>{say('tab.members')}</h2>
        <form class="field-row" onSubmit={submit}>
          <TextField label={say('nameOrId')} value={typed} onChange={setTyped} maxLength={128} />
          <button type="submit">{say('find')}</button>
        </form>
        <List
          inputs={[name]}
          empty={say('noMembers')}
          load={async () => [
            (await unwrap(client.GET('/v1/members', { params: { query: { room, name: name || undefined } } }))).members,
            null,
          ]}
          row={({ playerId, name: known, lastPlayedAt }) => (
            <Row
              key={playerId}
              title={known ?? playerId}
              facts={[known && isolated(playerId), say('lastPlayed', { time: timeText(lastPlayedAt) })]}
            >
              <Deeds id={playerId} name={known ?? playerId} onDone={onDone} />
            </Row>
          )}
        />
      </section>
    </div>
  );
}
