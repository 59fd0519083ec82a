import { useLayoutEffect, useState } from 'preact/hooks';
import { tokenRefusals } from '../net/api.js';
import { hrefOf, redirect, type Route } from '../route.js';
import { recall, remember, useStored } from '../storage.js';
import { useAnswer } from '../ui/use-answer.js';
import { forgetSeats, recentSeatings } from './seating.js';
import { kindOf } from './tokens.js';
import { holderOf, loadVisitor, type Visitor } from './visitor.js';

interface Identity {
  /** Absent until the service has said who this is. */
  visitor: Visitor | undefined;
  error: unknown;
  /** The address without a player's token. */
  route: Route;
  /** The reader came to this screen by a player's link that is no good. */
  linkRefused: boolean;
}

/** Resolves to whether the service accepts the token. If it does not, the browser stays as it was. */
async function signIn(token: string): Promise<boolean> {
  const [next, last] = await Promise.all([holderOf(token), holderOf(recall('player'))]);
  if (!next) return false;
  if (recall('player') === undefined)
    remember(
      'guestSeats',
      recentSeatings().some(([, { token, over }]) => token && !over),
    );
  else if (next.id !== last?.id) forgetSeats();
  remember('player', token);
  return true;
}

export function signOut(): void {
  forgetSeats();
  remember('player', undefined);
}

/** Moves a player's token out of the address, which gets copied and passed on, and into this browser's storage. */
export function useIdentity(address: Route): Identity {
  const linked = kindOf(address.token) === 'player' ? address.token : undefined;
  const route = linked ? { ...address, token: undefined } : address;
  const href = hrefOf(route);
  const [refusedAt, setRefusedAt] = useState<string>();
  const link = useAnswer(async () => (linked ? { accepted: await signIn(linked) } : undefined), [linked]);
  useLayoutEffect(() => setRefusedAt(undefined), [href]);
  useLayoutEffect(() => {
    if (!link.value || !linked) return;
    setRefusedAt(link.value.accepted ? undefined : href);
    redirect(route);
  }, [link.value]);

  const token = useStored<string>('player');
  const { value, error, reload } = useAnswer(async () => ({ visitor: await loadVisitor(token), token }), [token]);
  useLayoutEffect(() => {
    tokenRefusals.addEventListener('refusal', reload);
    return () => tokenRefusals.removeEventListener('refusal', reload);
  }, []);

  const visitor = !linked && value?.token === token ? value?.visitor : undefined;
  return { visitor, error: link.error ?? error, route, linkRefused: refusedAt === href };
}
