// Each stand-in refuses what its platform's documentation refuses, and offers the same view of a chat to the tests.
import { once } from 'node:events';
import express from 'express';
import { eventually } from '../../support/processes.js';

export interface Member {
  id: string;
  name: string;
  locale?: string;
  isAdmin?: boolean;
}

/** A message of the bot's, as people see it. */
export interface Shown {
  id: string;
  room: string;
  text: string;
  buttons: { label: string; data: string }[];
  hasPicture: boolean;
  /** The one member who sees it. */
  onlyFor?: string;
  /** Set as it is posted, since an edit notifies nobody. */
  notified: string[];
  edits: number;
  [more: string]: any;
}

export const rawApp = () => express().use(express.raw({ type: () => true, limit: '1mb' }));
export const isPng = (file?: Buffer) => file?.toString('hex', 0, 4) === '89504e47';
export const parsed = (value) => (typeof value === 'string' ? JSON.parse(value) : value);
export const withoutEntities = (text: string) =>
  text.replaceAll('&lt;', '<').replaceAll('&gt;', '>').replaceAll('&amp;', '&');

export function demand(condition, fault: string) {
  if (!condition) throw new Error(fault);
}

export async function listen(app) {
  const server = app.listen(0, '127.0.0.1');
  await once(server, 'listening');
  const close = () => {
    server.closeAllConnections();
    server.close();
  };
  return { url: `http://127.0.0.1:${server.address().port}`, server, close };
}

/** JSON, a form, or multipart fields with the files apart. */
export function bodyOf(request): { fields: any; files: Record<string, Buffer> } {
  const type = request.get('Content-Type') ?? '';
  if (type.includes('urlencoded'))
    return { fields: Object.fromEntries(new URLSearchParams(String(request.body ?? ''))), files: {} };
  const boundary = /boundary=(.+)/.exec(type)?.[1];
  if (!boundary) return { fields: request.body?.length ? JSON.parse(request.body) : {}, files: {} };
  const [fields, files] = [{}, {}];
  for (const part of request.body.toString('latin1').split(`--${boundary}`).slice(1, -1)) {
    const split = part.indexOf('\r\n\r\n');
    const [head, content] = [part.slice(0, split), Buffer.from(part.slice(split + 4, -2), 'latin1')];
    const name = /; ?name="([^"]+)"/.exec(head)![1];
    if (head.includes('filename=')) files[name] = content;
    else fields[name] = content.toString();
  }
  return { fields, files };
}

/** What a test has the platform do to a request: go down, throttle it for so many seconds, or refuse it in its own words. */
export type Trouble = (request: { method: string; chat?: string }) => 'down' | number | object | undefined | false;

export function newLog(now = Date.now) {
  const requests = new Map<string, number[]>();
  const traffic = { throttled: 0, trouble: undefined as Trouble | undefined };
  const messages: Shown[] = [];
  let clock = 0;
  return {
    messages,
    faults: [] as string[],
    traffic,
    /** Counts a request against limits of `[name, count, ms]`. Gives the seconds to wait if it is past one, and else 0. */
    admit(...limits: [string, number, number][]): number {
      const recent = limits.map(([name, , ms]) => requests.get(name)?.filter((at) => at > now() - ms) ?? []);
      const waits = limits.map(([, count, ms], index) =>
        recent[index].length < count ? 0 : recent[index][0] + ms - now(),
      );
      if (waits.some(Boolean)) {
        traffic.throttled++;
        return Math.ceil(Math.max(...waits) / 1000);
      }
      limits.forEach(([name], index) => requests.set(name, [...recent[index], now()]));
      return 0;
    },
    /** By the id of the member's message. */
    reactions: new Map<string, string>(),
    newId: () => String(1000 + ++clock),
    post(room: string, content): Shown {
      messages.push({
        id: String(1000 + ++clock),
        room,
        edits: 0,
        notified: [],
        buttons: [],
        changedAt: clock,
        at: now(),
        ...content,
      });
      return messages.at(-1)!;
    },
    edit: (message: Shown, { notified, onlyFor, ...content }) =>
      Object.assign(message, content, { edits: message.edits + 1, changedAt: ++clock, at: now() }),
  };
}

/** What a platform lets a member do in one of its chats. `type` gives the message's id. */
interface Acts {
  command(member: Member, name: string, text?: string, opponent?: Member): unknown;
  type(member: Member, text: string, more?): string;
  press(member: Member, message: Shown, data: string): unknown;
}

/** One chat. `command`, `say` and `press` resolve to the next message that the bot posts or edits there. */
export function chatOf(log: ReturnType<typeof newLog>, room: string, acts: Acts) {
  const shown = () => log.messages.filter((message) => message.room === room && message.text);
  const waitFor = (find: () => Shown | undefined) =>
    eventually(find).catch(() => {
      throw new Error(
        `Not shown in ${room}: ${JSON.stringify([log.faults, shown().map(({ text }) => text)], null, 1)}`,
      );
    });
  async function next(act: () => unknown) {
    const since = Math.max(0, ...log.messages.map(({ changedAt }) => changedAt));
    await act();
    return waitFor(() => shown().find(({ changedAt }) => changedAt > since));
  }
  function tap(member: Member, message: Shown, label: string | RegExp) {
    const button = message.buttons.find((each) => each.label.match(label));
    demand(button, `No ${label} among ${message.buttons.map((each) => each.label)}`);
    return acts.press(member, message, button!.data);
  }

  return {
    room,
    tap,
    shown,
    next,
    type: acts.type,
    heard: (pattern: RegExp) => waitFor(() => shown().find(({ text }) => pattern.test(text))),
    command: (member: Member, name: string, text?: string, opponent?: Member) =>
      next(() => acts.command(member, name, text, opponent)),
    say: (member: Member, text: string, more?) => next(() => acts.type(member, text, more)),
    press: (member: Member, message: Shown, label: string | RegExp) => next(() => tap(member, message, label)),
    reactionTo(member: Member, text: string) {
      const id = acts.type(member, text);
      return eventually(() => log.reactions.get(id));
    },
  };
}
