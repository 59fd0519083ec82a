import { rootOf } from './roots.js';

/** Callers' text can neither reach into another key nor, coming after the app's tag, change the slot. */
const part = (text: string): string => text.replace(/[%:]/g, encodeURIComponent);

/** Carries `app gameId` for every change, so that an instance needs one subscription. */
export const changesChannel = (prefix: string): string => `${prefix}changes`;

/** Which games a list holds. */
export type ListScope = { playerId: string } | { room: string } | { type: string } | { tournament: string } | 'all';

/** Every key of one app. They share a hash tag, so a commit is atomic on Cluster too. */
export class Keys {
  private readonly root: string;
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
    return `${this.root}game:${part(id)}`;
  }

  list(scope: ListScope, games: 'all' | 'unfinished'): string {
    const [kind, name] = scope === 'all' ? ['app', ''] : Object.entries(scope)[0]!;
    return `${this.root}list:${games}:${kind}:${part(name)}`;
  }

  receipt(digest: string): string {
    return `${this.root}receipt:${digest}`;
  }

  stats(playerId: string): string {
    return `${this.root}stats:${part(playerId)}`;
  }

  boardsOf(playerId: string): string {
    return `${this.root}boards-of:${part(playerId)}`;
  }

  board(name: string): string {
    return `${this.root}board:${name}`;
  }

  stamps(boardName: string): string {
    return `${this.root}stamps:${boardName}`;
  }

  /** Any other key: its kind, and what tells it from others of that kind. */
  named(kind: string, ...parts: string[]): string {
    return `${this.root}${kind}:${parts.map(part).join(':')}`;
  }

  rankingKeys(type: string): string {
    return this.named('rules-of', type);
  }

  season(type: string, room: string | null): string {
    return this.named('season', type, room ?? '');
  }

  bansOf(playerId: string): string {
    return this.named('bans-of', playerId);
  }

  banned(home: string): string {
    return this.named('banned', home);
  }

  tokenSecret(playerId: string): string {
    return this.named('token-secret', playerId);
  }

  challenge(type: string, rules: string, date: string): string {
    return this.named('challenge', type, rules, date);
  }

  usedChallenges(type: string, rules: string): string {
    return this.named('challenges-used', type, rules);
  }

  dayOf(playerId: string): string {
    return this.named('day-of', playerId);
  }

  announced(digest: string): string {
    return this.named('announced', digest);
  }

  delivery(digest: string): string {
    return this.named('delivery', digest);
  }

  room(room: string): string {
    return `${this.root}room:${part(room)}`;
  }

  roomSeat(room: string, playerId: string): string {
    return `${this.root}room-seat:${part(room)}:${part(playerId)}`;
  }
}

/** One leaderboard. `rules` is a ranking key, and `span` is `all` or a unit with its first day. */
export interface BoardName {
  type: string;
  rules: string;
  metric: string;
  against: string;
  span: string;
  room: string | null;
}

export function boardName({ type, rules, metric, against, span, room }: BoardName): string {
  return [type, rules, metric, against, span, room ?? ''].map(part).join(':');
}

export function parseBoardName(name: string): BoardName {
  const [type = '', rules = '', metric = '', against = '', span = '', room] = name.split(':').map(decodeURIComponent);
  return { type, rules, metric, against, span, room: room || null };
}
