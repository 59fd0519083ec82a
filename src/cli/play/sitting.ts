import { type Command, readBareCommand, readText } from '../../chat/read-text.js';
import { type ParlorClient, ParlorError, unwrap } from '../../client/index.js';
import type { Schema } from '../../contract/index.js';
import { rulesOf } from '../../games/catalog.js';
import { type Seat, SEATS } from '../../games/module.js';
import { moveName, sceneOf, seatName } from '../../render/describe.js';
import type { Speaker } from '../../render/messages/index.js';
import { refusalText } from '../../render/refusals.js';
import { joined, lines, type RichText, styled } from '../../render/rich-text.js';
import { styledBoard } from '../../render/text-board.js';
import type { Terminal } from './terminal.js';

type Game = Schema<'Game'>;

const QUIT = /^\/?(quit|exit)$/i;
const YES = /^(y|yes|д|да|是|好)$/i;
const WAIT_SECONDS = 25;

/** A game and its rematches at one keyboard. */
export class Sitting {
  /** Shown once, under the next board. */
  private note: RichText | null = null;
  /** Whose hidden letters are on the screen. */
  private shownTo: Seat | null = null;

  constructor(
    private readonly client: ParlorClient,
    private readonly terminal: Terminal,
    private readonly speaker: Speaker,
    private game: Game,
  ) {}

  async play(): Promise<void> {
    this.note = this.help();
    for (;;) {
      while (this.game.turn !== null) {
        if (await this.takeTurn(this.game.turn)) continue;
        return this.terminal.print(this.speaker.say('play.left'));
      }
      this.show();
      if (!YES.test((await this.terminal.ask(this.speaker.say('play.again'))) ?? '')) return;
      const body = { seat: this.people[0] };
      this.game = await unwrap(this.client.POST('/v1/games/{id}/rematch', { params: this.params, body }));
      this.shownTo = null;
    }
  }

  private get params(): { path: { id: string } } {
    return { path: { id: this.game.id } };
  }

  private get people(): Seat[] {
    return SEATS.filter((seat) => !this.game.players[seat]!.computer);
  }

  private async read(query: { seat?: Seat; afterVersion?: number; waitSeconds?: number }): Promise<void> {
    this.game = await unwrap(this.client.GET('/v1/games/{id}', { params: { ...this.params, query } }));
  }

  private show(): void {
    this.terminal.clear();
    this.terminal.print(lines(styledBoard(this.game, this.speaker), this.note));
    this.note = null;
  }

  private help(): RichText {
    const { game, speaker } = this;
    const isAlone = this.people.length === 1;
    const commands = [
      (isAlone || !game.ranked) && '/hint',
      game.allowUndo && '/undo',
      sceneOf(game).kind === 'tiles' && '/shuffle',
      !isAlone && '/draw',
      '/resign /rules /quit',
    ];
    const list = speaker.say('play.commands', { commands: joined(commands, ' ') });
    return styled(lines(speaker.game(game.type).howToMove, list), 'faint');
  }

  /** Until the game changes. False if the players have left. */
  private async takeTurn(seat: Seat): Promise<boolean> {
    const { terminal, speaker } = this;
    if (this.game.players[seat]!.computer) {
      await this.read({ seat: this.people[0], afterVersion: this.game.version, waitSeconds: WAIT_SECONDS });
      return true;
    }
    const name = seatName(this.game, seat, speaker);
    if (this.people.length === 2 && sceneOf(this.game).kind === 'tiles' && this.shownTo !== seat) {
      terminal.clear(true);
      if ((await terminal.ask(speaker.say('play.pass', { name }))) === null) return false;
      this.shownTo = seat;
    }
    if (this.game.viewer !== seat) await this.read({ seat });
    this.show();
    for (const shown = this.game; this.game === shown;) {
      const text = await terminal.ask(styled(joined([name, '>']), `seat${seat}`));
      if (text === null || (QUIT.test(text) && !rulesOf(shown.type).looksLikeMove(shown, seat, text))) return false;
      if (text !== '') await this.act(this.commandOf(text, seat), seat).catch((error) => this.explain(error, seat));
    }
    return true;
  }

  private commandOf(text: string, seat: Seat): Command {
    const reading = readText(text);
    if (reading.kind !== 'bare') return reading.kind === 'command' ? reading.command : { name: 'help', rest: '' };
    if (text === '?') return { name: 'help', rest: '' };
    if (text === '!' && sceneOf(this.game).kind === 'lists') return { name: 'resign', rest: '' };
    const isMove = rulesOf(this.game.type).looksLikeMove(this.game, seat, text);
    return (isMove ? null : readBareCommand(text)) ?? { name: 'move', rest: reading.text };
  }

  private async act({ name, rest }: Command, seat: Seat): Promise<void> {
    const { client, params, speaker } = this;
    const body = { seat, version: this.game.version };
    switch (name) {
      case 'move':
      case 'shuffle': {
        const move = name === 'move' ? { move: rest.slice(0, 200) } : { action: name };
        this.game = await unwrap(client.POST('/v1/games/{id}/moves', { params, body: { ...body, ...move } }));
        return;
      }
      case 'hint': {
        const hint = await unwrap(client.POST('/v1/games/{id}/hint', { params, body }));
        this.note = speaker.say('chat.hint', { move: styled(moveName(hint, speaker), 'bold') });
        this.game = hint.game;
        return;
      }
      case 'undo':
      case 'draw':
        // Two people at one keyboard have agreed aloud. The one who moved last asks, so that only that move is undone.
        for (const each of this.people.toSorted((one) => (one === seat ? 1 : -1))) {
          this.game = await unwrap(client.POST(`/v1/games/{id}/${name}`, { params, body: { seat: each } }));
        }
        return;
      case 'resign':
        this.game = await unwrap(client.POST('/v1/games/{id}/resign', { params, body }));
        return;
      case 'board':
        return this.show();
      case 'rules':
        return this.terminal.print(styled(speaker.game(this.game.type).rules));
      default:
        return this.terminal.print(this.help());
    }
  }

  private async explain(error: unknown, seat: Seat): Promise<void> {
    if (!(error instanceof ParlorError) || !error.problem || error.status >= 500) throw error;
    // The game has moved on without us, as when it was left idle.
    if (error.code === 'version-conflict' || error.code === 'game-over') return this.read({ seat });
    this.terminal.print(styled(refusalText(error.problem.code, error.problem, this.speaker), 'warning'));
  }
}
