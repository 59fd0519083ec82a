import type { Schema } from '../../contract/index.js';
import type { Chat } from '../../core/chat/index.js';
import { PLATFORMS } from '../../core/chat/platforms/platforms.js';
import { gameButtonData, readPress } from '../../core/chat/reading/button-data.js';
import { ROOM } from '../../core/chat/replies/board-message.js';
import { digest } from '../../core/store/receipts.js';
import type { Cause, Connect, Connector, Letter } from './connector.js';
import { Courier } from './courier.js';
import { LetterWriter, type Occasion } from './letters.js';
import { LETTER_LIFE_MS } from './outbox.js';
import type { Term } from './term.js';

type Answer = Schema<'ChatAnswer'>;

/** A message or a press, in Parlor's words. */
export interface Update {
  room: string;
  input: Schema<'ChatInput'> & { eventId: string };
  cause: Omit<Cause, 'direct'>;
  /** The connector shows the toast itself. Otherwise it is sent as a message for the presser alone. */
  showsToast?: boolean;
}

/** Whoever added the bot may be unknown, or banned. */
const GREETER = 'parlor:greeter';
const OUTDATED = ['version-conflict', 'game-over'];

/** What a connector hands its updates to. When a method resolves, all that is owed for the update is in the store. */
export class Desk {
  private readonly turns = new Map<string, Promise<unknown>>();
  readonly writer: LetterWriter;
  readonly connector: Connector;
  readonly courier: Courier;

  constructor(
    readonly term: Term,
    readonly chat: Chat,
    private readonly url: string,
    connect: Connect,
  ) {
    this.writer = new LetterWriter(term.service);
    this.connector = connect(term.settings, this);
    this.courier = new Courier(term, this.connector);
  }

  /** One chat's updates go in order, and wait for no other's. Gives whether the update may be acknowledged. */
  inTurn(chat: string, work: () => Promise<unknown>): Promise<boolean> {
    const { term, turns } = this;
    const done = (turns.get(chat) ?? Promise.resolve()).then(async () => {
      if (term.signal.aborted) return false;
      try {
        await term.persist(work);
        return true;
      } catch (error) {
        // An update that always fails must not come for ever.
        term.report('An update could not be handled', error);
        return !term.signal.aborted;
      } finally {
        if (turns.get(chat) === done) turns.delete(chat);
      }
    });
    turns.set(chat, done);
    return done;
  }

  async finished(): Promise<void> {
    await Promise.all(this.turns.values());
  }

  async answer(update: Update): Promise<Answer> {
    const { room, input, cause, showsToast } = update;
    const answer = await this.withPresentBoard(update, await this.ask(room, input));
    const { escape } = PLATFORMS[this.term.settings.platform];
    const toast = answer.toast && !showsToast ? [{ text: escape(answer.toast), audience: input.user.id }] : [];
    const reaction = answer.reaction && input.reactions ? [{ text: answer.reaction, audience: ROOM }] : [];
    const messages: Schema<'ChatMessage'>[] = [...answer.messages, ...toast, ...reaction];
    const players = [input.user.id, ...(input.opponent ? [input.opponent.id] : [])];
    const occasion = { id: input.eventId, at: this.term.service.now(), room, game: answer.game, players };
    const direct = input.direct ?? false;
    let isPlaceholderLeft = cause.hasPlaceholder ?? false;

    const letters = this.writer.write(occasion, messages).map((letter, index): Letter => {
      if (messages[index] === reaction[0]) return { ...letter, isReaction: true, cause: { ...cause, direct } };
      const isSecret = letter.audience !== ROOM;
      // The way to answer leads to the sender, so another player's secret must not take it.
      if (isSecret && letter.audience !== input.user.id) return letter;
      if (isSecret && !direct && letter.version !== undefined && answer.game?.daily)
        return { ...letter, toOwnChat: true };
      const endsPlaceholder = isPlaceholderLeft;
      isPlaceholderLeft = false;
      const isPressed = input.button?.startsWith(`${messages[index]!.replaceKey}:`) ?? false;
      const isSeenBySame = direct || isSecret === (cause.isEphemeral ?? false);
      return {
        ...letter,
        ...{ cause: { ...cause, direct }, endsPlaceholder, isEdit: (endsPlaceholder || isPressed) && isSeenBySame },
        key: endsPlaceholder ? undefined : letter.key,
      };
    });
    await this.postOnce(occasion, letters);
    return answer;
  }

  /** Once a day at most, since a platform may tell of one arrival in several ways. */
  async greet(
    room: string,
    input: Pick<Schema<'ChatInput'>, 'botName' | 'botId' | 'ladder'>,
    locale?: string,
  ): Promise<void> {
    const { service, settings } = this.term;
    const { messages } = await this.ask(room, { ...input, user: { id: GREETER, locale }, text: '/games' });
    const speaker = service.messages.speakerFor(
      (await service.rooms.read({ app: settings.app }, room)).locale ?? locale,
    );
    const hello = PLATFORMS[settings.platform].escape(speaker.text('bot.hello'));
    const occasion = { id: 'greeting', at: service.now(), room };
    await this.postOnce(
      occasion,
      this.writer.write(
        occasion,
        messages.map((each) => ({ ...each, text: `${hello}\n${each.text}` })),
      ),
    );
  }

  private ask(room: string, input: Schema<'ChatInput'>): Promise<Answer> {
    const { service, settings } = this.term;
    const whole = { ...this.connector.traits?.(), ...input, format: settings.platform };
    return this.chat.input({ app: settings.app }, { room, input: whole, baseUrl: () => service.publicUrl || this.url });
  }

  /** A press on an outdated board shows that its message has fallen behind, so the message is brought up to date. */
  private async withPresentBoard({ room, input }: Update, answer: Answer): Promise<Answer> {
    const press = readPress(input.button ?? '');
    if (press?.kind !== 'game' || !press.id.startsWith('g_') || !OUTDATED.includes(answer.code)) return answer;
    const { game, messages } = await this.ask(room, {
      ...input,
      eventId: undefined,
      button: gameButtonData(press, 'board'),
    });
    return { ...answer, game, messages };
  }

  private async postOnce({ room, id }: Occasion, letters: Letter[]): Promise<void> {
    if (letters.length === 0) return;
    await this.courier.post(letters, async (tx) => {
      const key = tx.keys.named('bot-answered', digest(JSON.stringify([room, id])));
      if ((await tx.get(key)) !== null) return false;
      tx.set(key, '1', LETTER_LIFE_MS);
      return true;
    });
  }
}
