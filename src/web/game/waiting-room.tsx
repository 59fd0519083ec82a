import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { knownIdentity, NAME_LENGTH } from '../identity.js';
import { useMessages } from '../preferences.js';
import type { Seat } from '../types.js';
import { TextField } from '../ui/fields.js';
import type { Seating } from './seating.js';
import type { Table } from './use-table.js';

const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])$/;

function Invitation({ url }: { url: string }): JSX.Element {
  const t = useMessages();
  const input = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState(false);

  async function copy(): Promise<void> {
    input.current!.select();
    try {
      await navigator.clipboard.writeText(url);
      setCopied(true);
    } catch {
      // A page reached over plain HTTP has no clipboard API.
      setCopied(document.execCommand('copy'));
    }
  }

  return (
    <>
      <p>{t.invite.text}</p>
      <div class="move-row">
        <input ref={input} type="text" aria-label={t.invite.link} value={url} readOnly />
        <button type="button" class="primary" aria-live="polite" onClick={copy}>
          {copied ? t.invite.copied : t.invite.copy}
        </button>
      </div>
      {LOOPBACK.test(new URL(url, location.href).hostname) && <small>{t.invite.localOnly}</small>}
    </>
  );
}

interface WaitingRoomProps {
  table: Table;
  seating: Seating;
  onSeated: (seating: Seating) => void;
}

function JoinForm({ table, seating, onSeated, seat }: WaitingRoomProps & { seat: Seat }): JSX.Element {
  const t = useMessages();
  const [name, setName] = useState(knownIdentity()?.name ?? '');
  const { id } = table.game;

  function join(event: Event): void {
    event.preventDefault();
    void table.act(async (api) => {
      const joined = await api.join(id, name.trim() ? { name: name.trim() } : {});
      if (!seating.token) onSeated({ token: (await api.seatToken(id, joined.viewer ?? seat)).token });
      return joined;
    });
  }

  return (
    <form class="stack" onSubmit={join}>
      <p>{t.invite.invited}</p>
      <TextField
        label={t.lobby.name}
        value={name}
        maxLength={NAME_LENGTH}
        placeholder={t.lobby.optional}
        onChange={setName}
      />
      <button type="submit" class="primary">
        {t.invite.join}
      </button>
    </form>
  );
}

/** While a seat is open: the link for whoever waits, and the way in for whoever came by it. */
export function WaitingRoom(props: WaitingRoomProps): JSX.Element {
  const t = useMessages();
  const { table, seating } = props;
  const { game, seats } = table;
  const vacant = ([0, 1] as const).find((seat) => {
    const { open, reservedFor } = game.players[seat]!;
    return open && (seating.token ? game.viewer === seat : reservedFor === undefined);
  });
  return (
    <div class="stack">
      {vacant !== undefined && <JoinForm {...props} seat={vacant} />}
      {seating.invitation && <Invitation url={seating.invitation} />}
      {vacant === undefined && seats.length > 0 && (
        <button type="button" onClick={() => void table.act((api) => api.leave(game.id, 'abort', seats[0]!))}>
          {t.invite.cancel}
        </button>
      )}
    </div>
  );
}
