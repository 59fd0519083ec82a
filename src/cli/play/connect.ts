import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createClient, type ParlorClient } from '../../client/index.js';
import { SettingError } from '../environment.js';

export interface Connected {
  client: ParlorClient;
  close(): Promise<void>;
}

/** A private service on a free port. It keeps nothing unless `REDIS_URL` or `PARLOR_DATA_DIR` says where. */
async function startOwn(): Promise<Connected> {
  const [{ readSettings }, { startParlor }] = await Promise.all([import('../settings.js'), import('../start.js')]);
  const scratch = mkdtempSync(join(tmpdir(), 'parlor-play-'));
  process.once('exit', () => rmSync(scratch, { recursive: true, force: true }));
  const settings = readSettings({
    ...process.env,
    PARLOR_DATA_DIR: process.env.PARLOR_DATA_DIR || scratch,
    PARLOR_API_KEYS: undefined,
    PARLOR_API_KEYS_FILE: undefined,
    PARLOR_OPEN: undefined,
    HOST: '127.0.0.1',
    PORT: '0',
  });
  const parlor = await startParlor(settings);
  return { client: createClient({ baseUrl: parlor.url }), close: parlor.stop };
}

export async function connect(url: string | undefined): Promise<Connected> {
  if (!url) return startOwn();
  if (!/^https?:\/\//i.test(url) || !URL.canParse(url)) {
    throw new SettingError('--url', 'must be an address such as http://localhost:3000');
  }
  return { client: createClient({ baseUrl: url, apiKey: process.env.PARLOR_API_KEY }), close: async () => undefined };
}
