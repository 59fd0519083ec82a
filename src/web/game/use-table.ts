import { useLayoutEffect, useState } from 'preact/hooks';
import { connect, type Api } from '../net/api.js';
import { useSounds } from '../sound/use-sounds.js';
import type { Game, GameType, MoveInput, Seat } from '../types.js';
import type { Question } from '../ui/confirm.js';
import { useTask } from '../ui/use-task.js';
import type { Person } from '../visitor/people.js';
import { rememberSeating, useSeating, type Access } from '../visitor/seating.js';
import { useVisitor } from '../visitor/visitor.js';

/** A game as this screen takes part in it. */
export interface Table {
  game: Game;
  gameType: GameType;
  /** The seats that this screen acts for. */
  seats: Seat[];
  /** What this screen reads the game with. */
  token: string | undefined;
  /** The game is under way, and somebody here is in it. */
  playing: boolean;
  /** Where turns are free: makes the reader a newcomer, whom their first move will seat. Absent if they cannot be. */
  enter?: (person: Person) => void;
  /** The game's own timer is running. */
  timed: boolean;
  /** People share the screen, and there are secrets. */
  sharesSecrets: boolean;
  /** The one on turn has not asked to see theirs. */
  covered: boolean;
  setCovered: (covered: boolean) => void;
  /** The seat that may move now, if it is one of ours and is not covered. */
  mover: Seat | null;
  canMove: boolean;
  hint: MoveInput | undefined;
  busy: boolean;
  error: unknown;
  clearError: () => void;
  question: Question | undefined;
  ask: (question: Question | undefined) => void;
  /** Sends commands, and shows the game that they end with. Resolves to whether they were accepted. */
  act: (commands: (api: Api) => Promise<Game | undefined>) => Promise<boolean>;
  play: (input: MoveInput) => Promise<boolean>;
  askHint: () => void;
}

export function useTable(game: Game, gameType: GameType, access: Access, accept: (game: Game) => void): Table {
  const visitor = useVisitor();
  const free = gameType.turns === 'free';
  const task = useTask();
  const sound = useSounds();
  const [hinted, setHinted] = useState<{ input: MoveInput; version: number }>();
  const [question, ask] = useState<Question>();
  const entered = useSeating(game.id).newcomer;
  const enter = (person: Person): void => rememberSeating(game.id, { newcomer: person });
  const { seats } = access;
  const active = game.status === 'active';
  const inPlay = active ? seats.filter((seat) => !game.left?.includes(seat)) : [];
  const mayEnter = Boolean(game.takesNewcomers) && seats.length === 0 && visitor.standing !== 'stranger';
  const newcomer =
    mayEnter && (visitor.standing === 'open' || entered?.id === visitor.person?.id) ? entered : undefined;

  // Counted without actions, which may keep the turn.
  const due = inPlay.find((seat) => free || game.toMove.includes(seat));
  const turnKey = `${due} ${game.moves.filter(({ move, hidden }) => move ?? hidden).length}`;
  const [uncoveredTurn, setUncoveredTurn] = useState<string>();
  const sharesSecrets = inPlay.length > 1 && gameType.hiddenInformation;
  const covered = sharesSecrets && (uncoveredTurn !== turnKey || game.viewer !== due);
  const mover = covered ? null : (due ?? null);

  useLayoutEffect(task.clearError, [free || game.moves.length, game.status]);
  useLayoutEffect(() => ask(undefined), [game.status]);

  function act(commands: (api: Api) => Promise<Game | undefined>, alongside = false): Promise<boolean> {
    return task.run(async () => {
      try {
        const next = await commands(connect(access.token));
        if (next) accept(next);
      } catch (error) {
        sound('refused');
        throw error;
      }
    }, alongside);
  }

  async function play(input: MoveInput): Promise<boolean> {
    if (newcomer)
      return act(() => visitor.api.move(game.id, { ...input, playerId: newcomer.id, name: newcomer.name }), true);
    if (mover === null) return false;
    if (free) return act((api) => api.move(game.id, { ...input, seat: mover }), true);
    if (task.busy) return false;
    // At once, since the screen changes hands before the answer comes.
    if (input.move) setUncoveredTurn(undefined);
    const played = await act((api) => api.move(game.id, { ...input, seat: mover, version: game.version }));
    if (!played) setUncoveredTurn(turnKey);
    return played;
  }

  return {
    game,
    gameType,
    seats,
    token: access.token,
    playing: inPlay.length > 0 || newcomer !== undefined,
    enter: mayEnter && !newcomer ? enter : undefined,
    timed: active && gameType.timed,
    sharesSecrets,
    covered,
    setCovered: (cover) => setUncoveredTurn(cover ? undefined : turnKey),
    mover,
    canMove: newcomer !== undefined || (mover !== null && (free || !task.busy)),
    hint: hinted?.version === game.version && !covered ? hinted.input : undefined,
    busy: task.busy,
    error: task.error,
    clearError: task.clearError,
    question,
    ask,
    act,
    play,
    askHint() {
      if (mover === null) return;
      void act(async (api) => {
        const { game: next, ...input } = await api.hint(game.id, mover);
        setHinted({ input, version: next.version });
        return next;
      });
    },
  };
}
