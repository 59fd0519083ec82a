import type { OutgoingHttpHeaders } from 'node:http';
import { Refusal } from '../../games/refusal.js';
import { callerOf, type Call } from '../service/call.js';

/** More than any person at a page needs, so that one of them cannot crowd the instance. */
const TOKEN_RATE = 20;
const SECOND_MS = 1000;

interface Bucket {
  left: number;
  filledAt: number;
}

/** A token bucket for each app and each token's holder, holding one second's worth. */
export class RateLimiter {
  private readonly buckets = new Map<string, Bucket>();
  private sweptAt = 0;

  constructor(
    private readonly perSecond: number,
    private readonly now: () => number = () => performance.now(),
  ) {}

  charge(call: Call, headers: OutgoingHttpHeaders): void {
    if (this.perSecond === 0) return;
    const [policy, rate] =
      (call.token ?? call.admin) ? ['token', Math.min(TOKEN_RATE, this.perSecond)] : ['app', this.perSecond];
    const bucket = this.refilled(callerOf(call), rate);
    const allowed = bucket.left >= 1;
    if (allowed) bucket.left--;
    headers['RateLimit-Policy'] = `"${policy}";q=${rate};w=1`;
    headers.RateLimit = `"${policy}";r=${Math.floor(bucket.left)};t=1`;
    if (!allowed) throw new Refusal('rate-limited', `The limit is ${rate} requests a second. Retry in a second.`);
  }

  private refilled(caller: string, rate: number): Bucket {
    const now = this.now();
    if (now - this.sweptAt > SECOND_MS) this.sweep(now);
    const bucket = this.buckets.get(caller) ?? { left: rate, filledAt: now };
    bucket.left = Math.min(rate, bucket.left + ((now - bucket.filledAt) * rate) / SECOND_MS);
    bucket.filledAt = now;
    this.buckets.set(caller, bucket);
    return bucket;
  }

  /** A bucket left alone for a second is full, which is the same as a new one. */
  private sweep(now: number): void {
    this.sweptAt = now;
    for (const [caller, { filledAt }] of this.buckets) if (now - filledAt > SECOND_MS) this.buckets.delete(caller);
  }
}
