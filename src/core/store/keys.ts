import { rootOf } from './roots.js';

/** Callers' text can neither reach into another key nor, coming after the app's tag, change the slot. */
export const keyPart = (text: string): string => text.replace(/[%:]/g, encodeURIComponent);

/** Carries `app gameId` for every change, so that an instance needs one subscription. */
export const changesChannel = (prefix: string): string => `${prefix}changes`;

/** Which games a list holds. */
export type ListScope = { playerId: string } | { room: string } | { type: string } | { tournament: string } | 'all';

/** Every key of one app. They share a hash tag, so a commit is atomic on Cluster too. */
export class Keys {
  readonly root: string;
  readonly channel: string;
  readonly due: string;
  readonly heartbeat: string;
  readonly outages: string;
  readonly feed: string;
  readonly feedCounter: string;
  readonly names: string;

  constructor(
    prefix: string,
    readonly app: string,
  ) {
    this.root = rootOf(prefix, app);
    this.channel = changesChannel(prefix);
    this.due = `${this.root}due`;
    this.heartbeat = `${this.root}heartbeat`;
    this.outages = `${this.root}outages`;
    this.feed = `${this.root}feed`;
    this.feedCounter = `${this.root}feed-counter`;
    this.names = `${this.root}names`;
  }

  game(id: string): string {
    return `${this.root}game:${keyPart(id)}`;
  }

  list(scope: ListScope, games: 'all' | 'unfinished'): string {
    const [kind, name] = scope === 'all' ? ['app', ''] : Object.entries(scope)[0]!;
    return `${this.root}list:${games}:${kind}:${keyPart(name)}`;
  }

  receipt(digest: string): string {
    return `${this.root}receipt:${digest}`;
  }

  stats(playerId: string): string {
    return `${this.root}stats:${keyPart(playerId)}`;
  }

  /** Any other key: its kind, and what tells it from others of that kind. */
  named(kind: string, ...parts: string[]): string {
    return `${this.root}${kind}:${parts.map(keyPart).join(':')}`;
  }

  tokenSecret(playerId: string): string {
    return this.named('token-secret', playerId);
  }

  moderatorOf(playerId: string): string {
    return this.named('moderator-of', playerId);
  }

  announced(digest: string): string {
    return this.named('announced', digest);
  }

  delivery(digest: string): string {
    return this.named('delivery', digest);
  }

  room(room: string): string {
    return `${this.root}room:${keyPart(room)}`;
  }

  roomSeat(room: string, playerId: string): string {
    return `${this.root}room-seat:${keyPart(room)}:${keyPart(playerId)}`;
  }
}
