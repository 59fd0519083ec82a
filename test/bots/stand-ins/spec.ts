import { Ajv2020 } from 'ajv/dist/2020.js';
import { readFileSync } from 'node:fs';
import { packageFile } from '../../../src/package-files.js';

/** Gives a check that throws unless a request fits the platform's published spec. A form's fields are all text. */
export function specOf(platform: string, { isForm = false } = {}) {
  const { $defs } = JSON.parse(readFileSync(packageFile(`test/bots/stand-ins/${platform}-spec.json`), 'utf8'));
  const ajv = new Ajv2020({ strict: false, coerceTypes: isForm, code: { optimize: false } }).addSchema(
    { $defs },
    platform,
  );
  return (request: string, body: unknown) => {
    if (!(request in $defs)) return;
    const fits = ajv.getSchema(`${platform}#/$defs/${encodeURIComponent(request.replaceAll('/', '~1'))}`)!;
    if (!fits(structuredClone(body))) throw new Error(`outside the spec: ${ajv.errorsText(fits.errors)}`);
  };
}
