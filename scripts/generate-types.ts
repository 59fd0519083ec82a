// Writes the contract's types. With --check it only says whether the committed ones are stale.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import openapiTypescript, { astToString } from 'openapi-typescript';

const OUTPUT = 'src/contract/openapi.generated.ts';

const types = astToString(await openapiTypescript(readFileSync('openapi.yaml', 'utf8')));
const source = `// Made from openapi.yaml by \`npm run generate\`.\n\n${types}`;

if (!process.argv.includes('--check')) {
  writeFileSync(OUTPUT, source);
} else if (!existsSync(OUTPUT) || readFileSync(OUTPUT, 'utf8') !== source) {
  console.error(`${OUTPUT} is stale: run \`npm run generate\`.`);
  process.exitCode = 1;
}
