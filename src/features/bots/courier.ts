import { LRUCache } from 'lru-cache';
import { isRefused } from '../../core/chat/refusals.js';
import { ROOM } from '../../core/chat/replies/board-message.js';
import { planTimeBack } from '../../core/service/games/give-time-back.js';
import type { Transaction } from '../../core/store/transaction.js';
import type { Connector, Envelope, Letter } from './connector.js';
import { LETTER_LIFE_MS, moveLetters, planEmpty, planLetter, planRemove, readEnvelopes, readLetter } from './outbox.js';
import type { Limit } from './pace.js';
import type { Term } from './term.js';

const MOST_WAITING = 500;
/** A board overtakes what has waited less than this, so that other messages are late but never starved. */
const BOARD_HEAD_START_MS = 20_000;
const REACTION_LIFE_MS = 60_000;
const BACKOFF_MS = { first: 500, longest: 10_000 };
/** A shorter wait is not worth a write to its game. */
const WORTH_GIVING_BACK_MS = 1500;
/** A waiting lane looks this often for a letter that may go sooner. */
const LOOK_MS = 250;

interface Lane {
  waiting: Envelope[];
  notBefore: number;
  failures: number;
}

type Edition = Pick<Envelope, 'id' | 'version' | 'order'>;

/** Of letters with one key. An answer and an announcement can be written in either order, so the game's version decides. */
const byAge = (one: Edition, other: Edition): number =>
  (one.version ?? 0) - (other.version ?? 0) || one.order - other.order;

function turnOf({ at, endsPlaceholder, holds, audience }: Envelope): number {
  if (endsPlaceholder) return at - LETTER_LIFE_MS;
  return holds.length > 0 && audience === ROOM ? at - BOARD_HEAD_START_MS : at;
}

/** The first in turn, with the later letters that replace it. */
function nextOf({ waiting }: Lane): Envelope[] {
  const first = waiting.reduce((best, each) => (turnOf(each) < turnOf(best) ? each : best));
  return first.key === undefined ? [first] : waiting.filter(({ key }) => key === first.key).sort(byAge);
}

/** The newest letter does the work of those that it replaces. An edit notifies nobody, and stays where it was. */
function merged(newest: Letter, group: readonly Envelope[]): Letter {
  const mentions = [...new Set(group.flatMap((each) => each.mentions))];
  return { ...newest, mentions, isEdit: mentions.length === 0 && group.every(({ isEdit }) => isEdit) };
}

/** Keeps letters in the store, and sends each until the platform takes it or never will. */
export class Courier {
  private readonly lanes = new Map<string, Lane>();
  private readonly running = new Set<Promise<void>>();
  /** By key. */
  private readonly newest = new LRUCache<string, Edition>({ max: 20_000 });

  constructor(
    private readonly term: Term,
    private readonly connector: Connector,
  ) {}

  /** Takes up whatever the store holds. */
  async load(): Promise<void> {
    const { term } = this;
    await term.persist(() => term.pace.load(this.connector.ownLimits ?? []));
    for (const envelope of await term.persist(() => readEnvelopes(term.store, term.settings.platform)))
      this.add(envelope);
  }

  /** `claim` shares the commit. It gives false if these letters have been stored before. */
  async post(letters: readonly Letter[], claim: (tx: Transaction) => boolean | Promise<boolean>): Promise<void> {
    const fresh = letters.filter((letter) => this.isNewest(letter));
    for (const letter of fresh) this.connector.expect?.(letter);
    const isNew = await this.term.commit(async (tx) => {
      if (!(await claim(tx))) return false;
      for (const letter of fresh) {
        const replaced = letter.key !== undefined && this.newest.get(letter.key);
        if (replaced && byAge(replaced, letter) < 0) planEmpty(tx, replaced.id);
        planLetter(tx, letter);
      }
      return true;
    });
    // A commit whose answer was lost may have stored them, and only the store knows which are still owed.
    if (!isNew) return this.load();
    for (const { png: _, buttons: __, ...envelope } of fresh) this.add(envelope);
  }

  /** Moves a room with its letters. They follow even if the new id has games of its own, since the old chat is gone. */
  async move(from: string, to: string): Promise<void> {
    const { service, settings, tell } = this.term;
    const call = { app: settings.app };
    await service.rooms.move(call, from, to).catch((error: unknown) => {
      if (!isRefused(error, 'room-in-use')) throw error;
      tell('warn', `${from} has become ${to}, which has games of its own, so the two are not joined.`);
      return moveLetters(service, call, from, to);
    });
    await this.load();
  }

  /** Resolves when the sends under way have been noted, once the term has ended. */
  async finished(): Promise<void> {
    await Promise.all(this.running);
  }

  private isNewest(envelope: Envelope): boolean {
    const newest = envelope.key !== undefined && this.newest.get(envelope.key);
    return !newest || byAge(envelope, newest) >= 0;
  }

  private add(envelope: Envelope): void {
    const { lane: chat } = this.connector.route(envelope);
    const name = envelope.isReaction ? `${chat} reactions` : chat;
    const lane = this.lanes.get(name) ?? { waiting: [], notBefore: 0, failures: 0 };
    if (lane.waiting.some(({ id }) => id === envelope.id)) return;
    lane.waiting.push(envelope);
    const { key, id, version, order } = envelope;
    if (key !== undefined && this.isNewest(envelope)) this.newest.set(key, { id, version, order });
    if (this.lanes.has(name)) return;
    this.lanes.set(name, lane);
    const running: Promise<void> = this.serve(name, lane).finally(() => this.running.delete(running));
    this.running.add(running);
  }

  private async serve(name: string, lane: Lane): Promise<void> {
    const { term } = this;
    while (lane.waiting.length > 0 && !term.signal.aborted) {
      try {
        await term.persist(() => this.step(lane));
      } catch (error) {
        term.report('A message could not be delivered', error);
        await term.pause(BACKOFF_MS.longest);
      }
    }
    this.lanes.delete(name);
  }

  private async step(lane: Lane): Promise<void> {
    const { term, connector } = this;
    const { pace, store } = term;
    const now = term.service.now();
    const excess = lane.waiting
      .slice(0, -MOST_WAITING)
      .filter((each) => each.holds.length === 0 || !this.isNewest(each));
    const expired = lane.waiting.filter(
      ({ at, isReaction }) => now - at > (isReaction ? REACTION_LIFE_MS : LETTER_LIFE_MS),
    );
    if (excess.length + expired.length > 0) return this.finish(lane, [...excess, ...expired]);

    const group = nextOf(lane);
    const newest = group.at(-1)!;
    const { lane: chat, limits } = connector.route(merged(newest, group));
    await pace.load(limits);
    const givesWay = newest.isReaction && this.lanes.has(chat);
    const waitMs = givesWay ? LOOK_MS : Math.max(lane.notBefore - now, pace.waitMs(limits));
    if (waitMs > 0) return term.pause(Math.min(waitMs, LOOK_MS));

    const [stored, isHeld] = await Promise.all([readLetter(store, newest), term.lease.isHeld()]);
    if (!isHeld) return term.end();
    if (!stored) return this.passOver(lane, group);
    if (stored.room !== newest.room) {
      lane.waiting = lane.waiting.filter((each) => !group.includes(each));
      return this.load();
    }
    // Another lane may have used the last of a shared limit meanwhile.
    if (pace.waitMs(limits) > 0 || term.signal.aborted) return;
    const letter = merged(stored, group);
    try {
      await pace.spend(limits, () => connector.send(letter));
    } catch (error) {
      return this.recover(lane, group, letter, error);
    }
    lane.failures = 0;
    await this.finish(lane, group, limits);
  }

  /** The letter has been erased, or replaced by one that is to take over its mentions and clocks. */
  private async passOver(lane: Lane, group: Envelope[]): Promise<void> {
    // The commit that replaced it may not have been answered yet.
    await this.term.pause(LOOK_MS / 10);
    const { key } = group[0]!;
    const isReplaced = key !== undefined && lane.waiting.some((each) => each.key === key && !group.includes(each));
    if (!isReplaced) await this.finish(lane, group);
  }

  private async recover(lane: Lane, group: Envelope[], letter: Letter, error: unknown): Promise<void> {
    const { term } = this;
    const hitch = this.connector.hitchOf(error, letter);
    const reason = (error as Error).message;
    if (hitch.kind === 'moved') {
      await this.move(letter.room, hitch.to);
    } else if (hitch.kind === 'later') {
      const backoffMs = Math.min(BACKOFF_MS.first * 2 ** lane.failures++, BACKOFF_MS.longest);
      lane.notBefore = term.service.now() + (hitch.ms ?? backoffMs);
      if (hitch.ms === undefined) term.tell('warn', `A message was not taken, and will be sent again: ${reason}`);
    } else if (letter.isEdit) {
      // The message may have been deleted, or be too old to edit.
      for (const envelope of group) envelope.isEdit = false;
    } else {
      if (hitch.kind === 'refused' && !letter.isReaction)
        term.tell('error', `A message was refused, and is given up on: ${reason}`);
      const isAlike = ({ room, audience }: Envelope): boolean => room === letter.room && audience === letter.audience;
      await this.finish(lane, hitch.kind === 'gone' ? lane.waiting.filter(isAlike) : group);
    }
  }

  /** The letters are no longer owed, and their games get back the time that they waited. */
  private async finish(lane: Lane, done: readonly Envelope[], limits: readonly Limit[] = []): Promise<void> {
    const { service, pace } = this.term;
    const late = done.filter(({ at }) => service.now() - at > WORTH_GIVING_BACK_MS).reverse();
    const heldSince = new Map(late.flatMap(({ at, holds }) => holds.map((gameId) => [gameId, at] as const)));
    await this.term.commit(async (tx) => {
      await Promise.all([...heldSince].map(([gameId, since]) => planTimeBack(service, tx, gameId, since)));
      for (const envelope of done) planRemove(tx, envelope);
      pace.planSave(tx, [...limits, ...(this.connector.ownLimits ?? [])]);
      tx.markAsRemoval();
    });
    lane.waiting = lane.waiting.filter((each) => !done.includes(each));
  }
}
