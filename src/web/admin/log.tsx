import type { JSX } from 'preact';
import { unwrap } from '../../client/index.js';
import { useTexts } from '../text/context.js';
import { isolated } from '../text/figures.js';
import { List, Row } from './parts.js';
import { useSay, useSession, useTimeText } from './session.js';

export function Log(): JSX.Element {
  const [{ speaker }, say, timeText] = [useTexts(), useSay(), useTimeText()];
  const { client, room: own } = useSession();
  return (
    <section class="card stack">
      <h2>{say('log')}</h2>
      <List
        inputs={[]}
        empty={speaker.text('admin.emptyLog')}
        load={async (cursor) => {
          const page = await unwrap(client.GET('/v1/moderation-log', { params: { query: { room: own, cursor } } }));
          return [page.entries, page.nextCursor];
        }}
        row={({ at, action, by, byName, playerId, name, room, reason, detail, expiresAt }) => (
          <Row
            title={[
              by ? isolated(byName ?? by) : say('nobodyNamed'),
              speaker.text(`log.${action}`),
              playerId && isolated(name ?? playerId),
            ]
              .filter(Boolean)
              .join(' · ')}
            facts={[
              timeText(at),
              expiresAt && say('until', { time: timeText(expiresAt) }),
              ...[detail, reason, room].map((text) => text && isolated(text)),
            ]}
          />
        )}
      />
    </section>
  );
}
