import type { JSX } from 'preact';
import { WayOut } from '../community/way-out.js';
import { type Api, connect, tolerating } from '../net/api.js';
import { redirect } from '../route.js';
import { useTexts } from '../text/context.js';
import { clockText } from '../text/games.js';
import type { Game } from '../types.js';
import { Copyable } from '../ui/copy.js';
import { ErrorLine } from '../ui/notices.js';
import { useAnswer } from '../ui/use-answer.js';
import { NameField, useName } from '../visitor/name-field.js';
import { type Credentials, isFriendsTab, rememberSeating } from '../visitor/seating.js';
import { kindOf } from '../visitor/tokens.js';
import { personOf } from '../visitor/visitor.js';
import type { Table } from './use-table.js';

const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])$/;

/** As a named player wherever that is possible, so that the game can be ranked. */
async function join(seatApi: Api, { id }: Game, credentials: Credentials, typedName: string): Promise<Game> {
  const { visitor, link } = credentials;
  const name = typedName.trim() || undefined;
  const invitation = kindOf(link) === 'invitation' ? link : undefined;
  if (kindOf(link) === 'seat') return seatApi.join(id, { name });
  if (visitor.standing === 'stranger' || isFriendsTab(credentials)) {
    const joined = await connect(invitation).join(id, { name });
    if (isFriendsTab(credentials)) redirect({ game: id, token: joined.token });
    else rememberSeating(id, { token: joined.token });
    return joined;
  }
  const joined = await visitor.api.join(id, { ...personOf(visitor, typedName), invitation });
  const own = visitor.standing === 'open' ? await visitor.api.gameToken(id, { seat: joined.viewer! }) : undefined;
  rememberSeating(id, { token: own?.token });
  return joined;
}

function JoinForm({ table, credentials }: { table: Table; credentials: Credentials }): JSX.Element {
  const t = useTexts();
  const [name, setName] = useName();

  function submit(event: Event): void {
    event.preventDefault();
    void table.act((api) => join(api, table.game, credentials, name));
  }

  return (
    <form class="stack" onSubmit={submit}>
      <p>{t('invite.invited')}</p>
      <NameField name={name} onChange={setName} />
      <button type="submit" class="primary">
        {t('invite.join')}
      </button>
    </form>
  );
}

function mayJoin({ game: { players }, seats }: Table, { visitor, link }: Credentials): boolean {
  if (seats.length > 0) return Boolean(players[seats[0]!]!.open);
  if (link !== undefined) return kindOf(link) === 'invitation';
  const isFor = (reservedFor?: string): boolean =>
    reservedFor ? reservedFor === visitor.person?.id : visitor.standing === 'open';
  return players.some(({ open, reservedFor }) => open && isFor(reservedFor));
}

/** Asks for the links that this browser lacks, as it does when the game was made in another. */
async function fetchInvitations({ id, players, version }: Game, { visitor, seating }: Credentials): Promise<void> {
  const { api, standing, person } = visitor;
  if (standing !== 'open' && !(person && players.some((player) => player.id === person.id))) return;
  const invitations = { ...seating.invitations };
  for (const [seat, { open, reservedFor }] of players.entries()) {
    // A seat that somebody has left has a new link.
    if (!open || reservedFor || (invitations[seat] && version === 1)) continue;
    const made = await api.gameToken(id, { kind: 'invitation', seat }).catch(tolerating('seat-taken'));
    if (!made) continue;
    invitations[seat] = made.url;
    rememberSeating(id, { invitations });
  }
}

/** While a seat is open: the links for whoever waits, and the way in for whoever came by one. */
export function WaitingRoom({ table, credentials }: { table: Table; credentials: Credentials }): JSX.Element {
  const t = useTexts();
  const { game, gameType, seats } = table;
  const seated = game.players.filter(({ open }) => !open).length;
  const joining = mayJoin(table, credentials);
  const waits = !joining && seats.length > 0;
  const { error } = useAnswer(async () => waits && fetchInvitations(game, credentials), [waits, game.version]);
  const links = game.players.flatMap(
    ({ open }, seat) => (open && !joining && credentials.seating.invitations?.[seat]) || [],
  );
  return (
    <div class="stack">
      {game.clock && <p class="banner">{t('invite.clock', { clock: clockText(t, game.clock) })}</p>}
      {joining && <JoinForm table={table} credentials={credentials} />}
      {links.length > 0 && <p>{t('invite.text', { count: links.length })}</p>}
      {links.map((url) => (
        <Copyable key={url} label={t('invite.link')} text={url} />
      ))}
      <ErrorLine error={error} />
      {links[0] && LOOPBACK.test(new URL(links[0], location.href).hostname) && <small>{t('invite.localOnly')}</small>}
      {seats.includes(game.host!) && seated >= Math.max(gameType.seats.min, 2) && (
        <button type="button" onClick={() => void table.act((api) => api.begin(game.id, game.host!))}>
          {t('invite.begin')}
        </button>
      )}
      {waits && <WayOut table={table} />}
    </div>
  );
}
