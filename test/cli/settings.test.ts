import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readSettings } from '../../src/cli/settings.js';
import { scratchFolder } from '../support/processes.js';

test('with nothing set, or only empty variables, it is open on loopback', () => {
  expect(readSettings({ PORT: '', REDIS_URL: ' ' })).toMatchObject({
    port: 3000,
    host: '127.0.0.1',
    localOnly: true,
    redis: undefined,
    thinkMs: 500,
  });
});

test.each([[{ PARLOR_API_KEYS: 'a:k' }], [{ PARLOR_OPEN: 'true' }]])('with %j it listens everywhere', (variables) => {
  expect(readSettings(variables)).toMatchObject({ host: '0.0.0.0', localOnly: false });
});

test.each([
  ['PORT', 'http'],
  ['PORT', '70000'],
  ['HOST', '0.0.0.0'],
  ['REDIS_URL', 'localhost:6379'],
  ['PARLOR_API_KEYS', 'secret-alone'],
  ['PARLOR_API_KEYS', 'a:secret,b:secret'],
  ['PARLOR_API_KEYS', ','],
  ['PARLOR_API_KEYS_FILE', '/no/such/file'],
  ['PARLOR_OPEN', 'maybe'],
  ['PARLOR_KEY_PREFIX', '{x}'],
  ['PARLOR_PUBLIC_URL', 'games.example'],
  ['PARLOR_CORS_ORIGINS', 'site.example'],
  ['PARLOR_RATE_LIMIT', '-1'],
  ['PARLOR_IDLE_DAYS', '0'],
  ['PARLOR_THINK_MS', '1\n2'],
  ['LOG_LEVEL', 'loud'],
])('%s=%j is refused in one line that names it, and no key', (name, value) => {
  expect(() => readSettings({ [name]: value })).toThrow(new RegExp(`^${name} (?!.*secret).*\\.$`));
});

test('a key file is read with a mark, CRLF and comments, and refused in UTF-16', () => {
  const folder = scratchFolder();
  const file = join(folder, 'keys');
  writeFileSync(file, '\ufeff# bots, both of them\r\none:k:1\r\n\r\ntwo: k2\r\n');
  expect(readSettings({ PARLOR_API_KEYS_FILE: file }).apiKeys).toEqual([
    { app: 'one', key: 'k:1' },
    { app: 'two', key: 'k2' },
  ]);
  writeFileSync(file, '\ufeffone:k', 'utf16le');
  expect(() => readSettings({ PARLOR_API_KEYS_FILE: file })).toThrow(/is not UTF-8/);
  rmSync(folder, { recursive: true });
});
