import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';

export const RECORDING = 'test/fixtures/release/recording.json.gz';
export const readRecording = () => JSON.parse(gunzipSync(readFileSync(RECORDING)).toString());

const HEADERS = ['content-type', 'idempotent-replayed', 'location', 'allow', 'www-authenticate'];
/** Wording, times and opaque values, of which only the type is promised. */
const FREE = /^(detail|title|description|rules|toast|requestId|token|url|nextCursor|deadline|at|\w+At)$/;
/** What also hangs on a deal, a dictionary or the computer's choice. */
const CHANCE = /^(state|moves|move|action|fromHand|best|line|missing|suggestions)$/;
const RECORD_TIMES = /DT\[.*?\]|(?<=^\d+,\d+),\d+$/gm;
const ANY = { string: '<string>', number: '<number>', object: '<object>' };

/** An answer as far as it must stay the same. Games are named by the order in which they were first seen. */
function promised(value, key: string, names: Map<string, string>, byChance: boolean) {
  if (value === null) return null;
  if (key === 'messages') return value.length > 0;
  if (byChance && /^(move|action|fromHand)$/.test(key)) return undefined;
  if (FREE.test(key) || (byChance && CHANCE.test(key)) || (key === 'id' && /^\d+$/.test(value)))
    return ANY[typeof value];
  if (typeof value === 'string') {
    return value.replace(/\bg_[\w-]+/g, (id) => names.get(id) ?? names.set(id, `game-${names.size}`).get(id)!);
  }
  if (Array.isArray(value)) return value.map((item) => promised(item, '', names, byChance));
  if (typeof value !== 'object') return value;
  return Object.fromEntries(Object.entries(value).map(([name, item]) => [name, promised(item, name, names, byChance)]));
}

type Send = (request: string, body?: unknown, headers?: Record<string, string>) => Promise<any>;
export type Caller = Send & { freely: Caller; unrecorded: Send };

/** Calls a service, and tells `note` of each step. `freely` is for calls whose answer is partly left to chance. */
export function callerAt(url: string, apiKey: string, note: (step, answer) => void): Caller {
  const names = new Map<string, string>();
  const sender =
    (mode: 'exact' | 'free' | 'unrecorded'): Send =>
    async (request, sent, headers) => {
      const [method, path] = request.split(' ');
      const response = await fetch(url + path, {
        method,
        headers: { Authorization: `Bearer ${apiKey}`, ...headers },
        body: typeof sent === 'string' || Buffer.isBuffer(sent) ? sent : JSON.stringify(sent),
      });
      const text = await response.text();
      const body = response.headers.get('content-type')?.includes('json') ? JSON.parse(text) : undefined;
      if (mode === 'unrecorded') return body;
      const shown = Object.fromEntries([...response.headers].filter(([name]) => HEADERS.includes(name)));
      const answer = {
        status: response.status,
        headers: shown,
        body: body ?? (path.includes('/record') && mode === 'exact' ? text.replace(RECORD_TIMES, '') : undefined),
      };
      const step = {
        request: `${request} ${JSON.stringify(sent)?.slice(0, 150) ?? ''}`,
        answer: promised(answer, '', names, mode === 'free'),
      };
      note(JSON.parse(JSON.stringify(step)), { method, path, status: response.status, body });
      return body;
    };
  const freely = sender('free') as Caller;
  const unrecorded = sender('unrecorded');
  return Object.assign(sender('exact'), { freely: Object.assign(freely, { freely, unrecorded }), unrecorded });
}

/** Where `now` lacks or has changed something of `then`. It may have more fields, and the lists of what is on offer may grow. */
export function differences(then, now, path = ''): string[] {
  if (typeof then !== 'object' || then === null || typeof now !== 'object' || now === null) {
    return then === now ? [] : [`${path} was ${JSON.stringify(then)}, is ${JSON.stringify(now)}`];
  }
  if (/\.(gameTypes|options|levels|metrics|values)$/.test(path) && Array.isArray(then)) {
    const identity = (item) => item?.name ?? item;
    return then.flatMap((item) =>
      differences(
        item,
        now.find((each) => identity(each) === identity(item)),
        `${path}.${identity(item)}`,
      ),
    );
  }
  if (Array.isArray(then) && then.length !== now.length) return [`${path} had ${then.length} items, has ${now.length}`];
  return Object.keys(then).flatMap((key) => differences(then[key], now[key], `${path}.${key}`));
}
