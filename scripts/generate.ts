// Writes the whole contract and its types. With --check it only says whether the committed ones are stale.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import openapiTypescript, { astToString } from 'openapi-typescript';
import { withGames } from '../src/contract/assemble.js';
import { contractYaml } from '../src/contract/yaml.js';
import { BUILT_IN_GAMES } from '../src/games/built-in.js';
import { readContractParts } from './contract-parts.js';

const BUILT_IN_DICTIONARIES = ['en', 'ru'];

const yaml = contractYaml(withGames(readContractParts(), BUILT_IN_GAMES, BUILT_IN_DICTIONARIES));
const types = astToString(await openapiTypescript(yaml));
const outputs = {
  'openapi.yaml': `# Made from contract/ and the games' own schemas by \`npm run generate\`.\n${yaml}`,
  'src/contract/openapi.generated.ts': `// Made from openapi.yaml by \`npm run generate\`.\n\n${types}`,
};

for (const [path, content] of Object.entries(outputs)) {
  if (!process.argv.includes('--check')) {
    writeFileSync(path, content);
  } else if (!existsSync(path) || readFileSync(path, 'utf8') !== content) {
    console.error(`${path} is stale: run \`npm run generate\`.`);
    process.exitCode = 1;
  }
}
