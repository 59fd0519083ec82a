#!/usr/bin/env node
// Piskvork passes no arguments, and speaks its protocol only to a program whose name starts with `pbrain-`.
import { runEngine } from './index.js';

await runEngine();
