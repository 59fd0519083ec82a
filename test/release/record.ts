// Records the scenario from a built checkout of the release. Usage: npx tsx test/release/record.ts FOLDER
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import { API_KEY, SCENARIO } from './scenario.js';
import { callerAt, RECORDING } from './transcript.js';

const built = (file: string) => resolve(process.argv[2], 'dist', file);
const { readSettings } = await import(pathToFileURL(built('cli/settings.js')).href);
const { startParlor } = await import(pathToFileURL(built('cli/start.js')).href);

const folder = mkdtempSync(join(tmpdir(), 'parlor-release-'));
const parlor = await startParlor(
  readSettings({
    HOST: '127.0.0.1',
    PORT: '0',
    PARLOR_DATA_DIR: folder,
    PARLOR_THINK_MS: '30',
    PARLOR_RATE_LIMIT: '0',
    PARLOR_API_KEYS: `app:${API_KEY}`,
  }),
);
try {
  const parts = {};
  let steps: unknown[];
  const call = callerAt(parlor.url, API_KEY, (step) => steps.push(step));
  for (const [name, part] of Object.entries(SCENARIO)) {
    parts[name] = steps = [];
    await part(call);
  }
  const contract = JSON.parse(readFileSync(built('openapi.json'), 'utf8'));
  writeFileSync(RECORDING, gzipSync(JSON.stringify({ contract, parts }), { level: 9 }));
} finally {
  await parlor.stop();
  rmSync(folder, { recursive: true });
}
