import type { GameView } from '../../contract/index.js';
import type { LoadedModule } from '../../games/catalog.js';
import type { Seat } from '../../games/module.js';
import type { Grid, Scene } from '../../games/scene.js';
import type { Dictionaries } from '../../games/words/dictionary.js';
import type { Options } from '../play/game.js';
import { isOpenToAll } from '../play/seats.js';
import { sceneOf } from '../render/describe.js';
import { partsIn, sectionsOf } from '../render/sections.js';
import type { GameViews } from '../service/games/views.js';
import type { Service } from '../service/index.js';

/** A game with every seat's view at hand, so that wording an answer reads nothing more from the store. */
export class ChatGame {
  /** The spectator's. Everything that a group hears is made from this. */
  readonly view: GameView;
  /** Absent when the game's type is no longer loaded. */
  readonly module: LoadedModule | undefined;
  readonly now: () => number;

  constructor(
    { catalog, now }: Pick<Service, 'catalog' | 'now'>,
    readonly source: GameViews,
  ) {
    this.view = source.view(null);
    this.module = catalog.find(this.view.type);
    this.now = now;
  }

  get id(): string {
    return this.view.id;
  }

  get type(): string {
    return this.view.type;
  }

  get scene(): Scene {
    return sceneOf(this.view);
  }

  /** Anybody in the room takes part simply by moving. */
  get isOpenToAll(): boolean {
    return this.module !== undefined && !this.view.daily && isOpenToAll(this.module, this.view.options as Options);
  }

  /** Moves come thick and fast, so they get no board. */
  get isRace(): boolean {
    return this.module?.timer !== undefined && !this.module.turn;
  }

  /** A tournament's game or a daily one, which has no hints and no rematch. */
  get isOfficial(): boolean {
    return (this.view.tournamentId ?? this.view.daily ?? this.view.puzzle) !== undefined;
  }

  /** Whether a player sees something that the room may not. */
  get hasSecrets(): boolean {
    if (this.view.daily) return true;
    const seats = this.view.players.flatMap(({ id }, seat) => (id === undefined ? [] : seat));
    // In a crowd one seat stands for all.
    return (this.view.isFree ? seats.slice(0, 1) : seats).some((seat) => this.hasSecretsOf(seat));
  }

  hasSecretsOf(seat: Seat): boolean {
    if (!this.module?.hiddenInformation || this.view.status !== 'active') return false;
    return JSON.stringify(this.viewOf(seat).state) !== JSON.stringify(this.view.state);
  }

  /** Its secrets are a few letters for each player, which a press shows at once, with no private message. */
  get hasRacks(): boolean {
    return this.scene.parts.some((part) => part?.kind === 'tiles' && part.use === 'rack' && part.seat !== undefined);
  }

  /** A move may be a secret, so the players of a group's game can also make it from their private chats. */
  get takesPrivateMoves(): boolean {
    const { module, view } = this;
    return (
      !!(module?.hiddenInformation || module?.toMove || module?.viewMove) && !view.daily && view.players.length > 1
    );
  }

  /** The rooms that its players are in. */
  get rooms(): string[] {
    const { room } = this.view;
    return [...new Set([...(room === null ? [] : [room]), ...this.source.origins.flatMap((each) => each?.room ?? [])])];
  }

  viewOf(seat: Seat | undefined): GameView {
    return this.source.view(seat ?? null);
  }

  /** All that the player knows, with no second view made where nothing is hidden. */
  knownTo(playerId: string): GameView {
    return this.module?.hiddenInformation || this.view.daily ? this.viewOf(this.seatOf(playerId)) : this.view;
  }

  seatOf(playerId: string): Seat | undefined {
    const seat = this.view.players.findIndex(({ id }) => id === playerId);
    return seat < 0 ? undefined : seat;
  }

  isPlayedBy(playerId: string): boolean {
    const seat = this.seatOf(playerId);
    return this.view.status === 'active' && seat !== undefined && !this.view.left?.includes(seat);
  }

  invites(playerId: string): boolean {
    return this.view.players.some(({ reservedFor }) => reservedFor === playerId);
  }

  awaitsMoveOf(playerId: string): boolean {
    const { isFree = false, toMove, players } = this.view;
    return isFree || toMove.some((seat) => players[seat]!.id === playerId);
  }

  looksLikeMove(playerId: string, text: string, dictionaries: Dictionaries): boolean {
    if (!this.module?.looksLikeMove) return false;
    const seat = this.seatOf(playerId);
    const { options, state, moves, players, left = [] } = this.knownTo(playerId);
    const seen = { options, state, moves, seatCount: players.length, left };
    return this.module.looksLikeMove(seen, seat ?? players.length, text, dictionaries);
  }
}

export const gridsOf = (view: GameView): Grid[] =>
  partsIn(sectionsOf(sceneOf(view).parts)).filter((part) => part.kind === 'grid');

/** The grid that is played on: one with cells that can be played, or else the common one. */
export function gridOf(view: GameView): Grid | undefined {
  const grids = gridsOf(view);
  return grids.find(({ legal }) => legal?.length) ?? grids.find(({ seat }) => seat === undefined);
}

/** How many letters a word must have, in a game where it is typed into slots. */
export function slotCountOf(view: GameView): number | undefined {
  const slots = sectionsOf(sceneOf(view).parts).find((section) => section.kind === 'tiles' && section.use === 'slots');
  return slots?.kind === 'tiles' ? slots.rows[0]?.length : undefined;
}

/** Each seat gathers a list of words. */
export const hasWordLists = ({ scene }: ChatGame): boolean =>
  scene.input === 'word' && scene.parts.some((part) => part.kind === 'list' && part.seat !== undefined);
