import { createContext } from 'preact';
import { useContext, useLayoutEffect } from 'preact/hooks';
import type { Schema } from '../../contract/index.js';
import type { MessageValues } from '../../core/render/messages/speaker.js';
import type { clientFor } from '../net/api.js';
import { redirect, type Route } from '../route.js';
import { remember, useStored } from '../storage.js';
import { useTexts } from '../text/context.js';
import type english from '../../features/admin/messages/en.json';

export interface Session {
  client: ReturnType<typeof clientFor>;
  gameTypes: Schema<'GameTypeInfo'>[];
  /** A room of the community that is shown. Absent for the whole app. */
  room?: string;
  /** The token is not for one community alone. */
  isForApp: boolean;
}

export const SessionContext = createContext<Session | null>(null);
export const useSession = (): Session => useContext(SessionContext)!;

/** Moves the token out of the address, which gets copied and passed on, and into this browser's storage. */
export function useAdminToken(route: Route): string | undefined {
  const stored = useStored<string>('admin');
  useLayoutEffect(() => {
    if (!route.token) return;
    remember('admin', route.token);
    redirect({});
  }, [route.token]);
  return route.token ?? stored;
}

export const signOut = (): void => void remember('admin', undefined);

type Unprefixed<Key> = Key extends `adminPage.${infer Rest}` ? Rest : never;
export type Say = (key: Unprefixed<keyof typeof english>, values?: MessageValues) => string;

export function useSay(): Say {
  const { speaker } = useTexts();
  return (key, values) => speaker.text(`adminPage.${key}`, values);
}

export function useTimeText(): (time: string) => string {
  const { locale } = useTexts();
  return (time) => new Date(time).toLocaleString(locale, { dateStyle: 'medium', timeStyle: 'short' });
}
