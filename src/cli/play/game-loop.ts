import { ParlorError, unwrap } from '../../client/index.js';
import type { Schema } from '../../contract/index.js';
import { readBareCommand, readText, type Command } from '../../core/chat/reading/text.js';
import { languageOf, moveName, offeredName, sceneOf, seatName } from '../../core/render/describe.js';
import { clockFace } from '../../core/render/durations.js';
import { fold } from '../../core/render/messages/index.js';
import { refusalText } from '../../core/render/refusals.js';
import { joined, lines, styled, type RichText } from '../../core/render/rich-text.js';
import { styledBoard } from '../../core/render/text-board.js';
import { seatsUpTo, type MoveInput, type Seat } from '../../games/module.js';
import { helpText } from './help.js';
import type { Host } from './host.js';
import type { Terminal } from './terminal.js';

type Game = Schema<'Game'>;

const QUIT = /^\/?(quit|exit)$/i;
const WAIT_SECONDS = 25;
const LONGEST_MOVE = 200;
/** A later deadline is only that of an idle game. */
const SOON_SECONDS = 3600;

const isRefusal = (error: unknown): error is ParlorError & { problem: Schema<'Problem'> } =>
  error instanceof ParlorError && error.problem !== undefined && error.status < 500;

/** A game and its rematches at one keyboard. */
export class GameLoop {
  /** Shown once, under the next board. */
  private note: RichText | null = null;
  /** Whose secrets are on the screen. */
  private shownTo: Seat | null = null;
  private hasQuit = false;

  constructor(
    private readonly host: Host,
    private readonly info: Schema<'GameTypeInfo'>,
    private readonly terminal: Terminal,
    private game: Game,
  ) {}

  async play(): Promise<void> {
    const { client, speaker } = this.host;
    await this.refresh();
    this.note = helpText(this.game, this.info, speaker);
    for (;;) {
      while (this.game.status === 'active' && !this.hasQuit) await this.takeTurn();
      if (this.hasQuit) return this.terminal.print(speaker.say('terminal.left'));
      this.show();
      if (!(await this.confirm(speaker.say('terminal.again')))) return;
      const body = { seat: this.game.players.findIndex(({ computer }) => !computer) };
      this.game = await unwrap(client.POST('/v1/games/{id}/rematch', { params: this.params, body }));
      this.shownTo = null;
      await this.refresh();
    }
  }

  private get params(): { path: { id: string } } {
    return { path: { id: this.game.id } };
  }

  /** The people who are still in the game. */
  private get people(): Seat[] {
    const { players, left = [] } = this.game;
    return seatsUpTo(players.length).filter((seat) => !players[seat]!.computer && !left.includes(seat));
  }

  private read(
    query: { seat?: Seat; afterVersion?: number; waitSeconds?: number },
    signal?: AbortSignal,
  ): Promise<Game> {
    const params = { ...this.params, query: { ...query, scene: true } };
    return unwrap(this.host.client.GET('/v1/games/{id}', { params, signal }));
  }

  private async refresh(seat = this.people[0]): Promise<void> {
    this.game = await this.read({ seat });
  }

  private async nextVersion(signal?: AbortSignal): Promise<Game> {
    const { viewer, version } = this.game;
    for (;;) {
      const game = await this.read(
        { seat: viewer ?? undefined, afterVersion: version, waitSeconds: WAIT_SECONDS },
        signal,
      );
      if (game.version > version) return game;
    }
  }

  private secondsLeft(): number {
    return this.game.deadline ? (Date.parse(this.game.deadline) - Date.now()) / 1000 : Infinity;
  }

  private show(): void {
    const { speaker } = this.host;
    const seconds = this.secondsLeft();
    const time =
      seconds <= SOON_SECONDS && !this.game.timeLeft && speaker.say('status.timeLeft', { times: clockFace(seconds) });
    this.terminal.clear();
    this.terminal.print(lines(styledBoard(this.game, speaker), time, this.note));
    this.note = null;
  }

  private async confirm(question: RichText): Promise<boolean> {
    const answer = fold((await this.terminal.ask(question)) ?? '');
    return this.host.vocabulary.messages.aliasesOf('terminal.yes').some((yes) => fold(yes) === answer);
  }

  /** `undefined` if a clock has changed the game first. */
  private async askUntilChange(prompt: RichText): Promise<string | null | undefined> {
    const asked = this.terminal.ask(prompt);
    if (this.secondsLeft() > SOON_SECONDS) return asked;
    const watching = new AbortController();
    const changed = this.nextVersion(watching.signal).catch(() => asked);
    const first = await Promise.race([asked, changed]);
    watching.abort();
    if (first === null || typeof first === 'string') return first;
    this.game = first;
    return undefined;
  }

  /** Until the game changes, or the players quit. */
  private async takeTurn(): Promise<void> {
    const { terminal, people } = this;
    const { speaker } = this.host;
    // Where anybody may move, those at the keyboard still take it in turns.
    const { isFree, toMove, moves } = this.game;
    const seat = isFree ? people[moves.length % people.length] : toMove.find((each) => people.includes(each));
    if (seat === undefined) {
      this.game = await this.nextVersion();
      return;
    }
    const name = seatName(this.game, seat, speaker);
    if (people.length > 1 && this.info.hiddenInformation && !isFree && this.shownTo !== seat) {
      terminal.clear(true);
      this.hasQuit = (await terminal.ask(speaker.say('terminal.pass', { name }))) === null;
      this.shownTo = seat;
      return this.refresh(seat);
    }
    if (this.game.viewer !== seat) return this.refresh(seat);
    this.show();
    for (const shown = this.game; this.game === shown && !this.hasQuit;) {
      const text = await this.askUntilChange(styled(joined([name, '>']), `seat${seat}`));
      if (text === null) this.hasQuit = true;
      else if (text) await this.obey(text, seat).catch((error) => this.explain(error, seat));
    }
  }

  private async obey(text: string, seat: Seat): Promise<void> {
    const { vocabulary } = this.host;
    const reading = readText(vocabulary, text, {});
    // In chat `/quit` resigns. Here it leaves the game as it stands.
    if (reading.kind === 'command' && !QUIT.test(text)) return this.run(reading.command, seat);
    const takesWords = sceneOf(this.game).input === 'word';
    if (text === '!' && takesWords) return this.run({ name: 'resign', rest: '' }, seat);
    // `hint` or `quit` with no slash is a move wherever it can be played.
    const command = readBareCommand(vocabulary, text);
    try {
      if (reading.kind === 'bare' && text !== '?') return await this.move({ move: text }, seat);
    } catch (error) {
      if (!isRefusal(error) || !(command || QUIT.test(text))) throw error;
    }
    if (QUIT.test(text)) this.hasQuit = true;
    else await this.run(command ?? { name: 'help', rest: '' }, seat);
  }

  private async move({ move, action }: MoveInput, seat: Seat): Promise<void> {
    const { client, speaker } = this.host;
    const buttons = (sceneOf(this.game).buttons ?? []).flat();
    const warning = buttons.find(({ input }) => input.move === move && input.action === action)?.warning;
    const question = warning && speaker.say('terminal.sure', { warning: speaker.label(this.game.type, warning) });
    if (question && !(await this.confirm(question))) return;
    const input = { move: move?.slice(0, LONGEST_MOVE), action: action as Schema<'Action'> | undefined };
    const body = { seat, version: this.game.version, ...input };
    await unwrap(client.POST('/v1/games/{id}/moves', { params: this.params, body }));
    await this.refresh(seat);
  }

  private async run(command: Command, seat: Seat): Promise<void> {
    const { params, game } = this;
    const { client, speaker } = this.host;
    const body = { seat, version: game.version };
    if ('action' in command && this.info.actions.some((action) => action === command.action))
      return this.move({ action: command.action }, seat);
    switch (command.name) {
      case 'move':
        if (command.rest === '') break;
        return this.move({ move: command.rest }, seat);

      case 'hint': {
        const hint = await unwrap(client.POST('/v1/games/{id}/hint', { params, body }));
        const move = hint.move
          ? offeredName(game.type, hint.move, speaker)
          : moveName(game.type, { action: hint.action }, speaker);
        this.note = speaker.say('terminal.hint', { move: styled(move, 'bold') });
        return this.refresh(seat);
      }
      case 'undo':
      case 'draw':
        // People at one keyboard have agreed aloud. The one who moved last asks, so that only that move is undone.
        for (const each of this.people.toSorted((one) => (one === game.moves.at(-1)?.seat ? -1 : 1))) {
          await unwrap(client.POST(`/v1/games/{id}/${command.name}`, { params, body: { seat: each } }));
        }
        return this.refresh(seat);
      case 'resign':
        await unwrap(client.POST('/v1/games/{id}/resign', { params, body }));
        return this.refresh(seat);
      case 'board':
      case 'letters':
        return this.show();
      case 'rules':
        return this.terminal.print(speaker.ofGame(game.type, 'rules') ?? styled(this.info.rules));
    }
    this.terminal.print(helpText(game, this.info, speaker));
  }

  private async explain(error: unknown, seat: Seat): Promise<void> {
    if (!isRefusal(error)) throw error;
    const { problem } = error;
    // The game has moved on without us, as when it was left idle.
    if (problem.code === 'version-conflict' || problem.code === 'game-over') return this.refresh(seat);
    const text = refusalText(problem.code, problem, this.host.speaker, this.game.type, languageOf(this.game));
    this.terminal.print(styled(text, 'warning'));
  }
}
