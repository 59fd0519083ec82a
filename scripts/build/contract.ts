import { readFileSync } from 'node:fs';
import { type BuildStep, writeIfChanged } from '../build-step.js';

// As JSON, so that the service needs no YAML parser.
export default {
  inputs: ['openapi.yaml'],
  async run() {
    const { parse } = await import('yaml');
    writeIfChanged('dist/openapi.json', JSON.stringify(parse(readFileSync('openapi.yaml', 'utf8'))));
  },
} satisfies BuildStep;
