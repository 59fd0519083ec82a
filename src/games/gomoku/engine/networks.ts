import { fromBase64 } from '../../base64.js';
import type { Variant } from '../options.js';
import { WEIGHTS as RENJU } from './weights-renju.generated.js';
import { WEIGHTS as STANDARD } from './weights-standard.generated.js';
import { WEIGHTS as FREESTYLE } from './weights.generated.js';

const ENCODED: Record<Variant, string> = { freestyle: FREESTYLE, standard: STANDARD, renju: RENJU };
const decoded: Partial<Record<Variant, Uint8Array>> = {};

/** The weights that play this rule. */
export const networkFor = (variant: Variant): Uint8Array => (decoded[variant] ??= fromBase64(ENCODED[variant]));
