import { useEffect, useState } from 'preact/hooks';
import type { Api } from '../api.js';
import { useSounds } from '../sound/effects.js';
import type { Game, MoveInput, Seat } from '../types.js';
import { useTask } from '../ui/use-task.js';
import { type Seating, seatsOf } from './seating.js';

/** A game as this screen takes part in it. */
export interface Table {
  game: Game;
  /** The seats that this screen acts for. */
  seats: Seat[];
  /** The game is under way, and somebody here is in it. */
  playing: boolean;
  /** Two people share the screen, and the one on turn has not yet asked to see their hand. */
  covered: boolean;
  uncover: () => void;
  /** The seat on turn, if it is one of ours and is not covered. */
  mover: Seat | null;
  hint: MoveInput | undefined;
  busy: boolean;
  error: unknown;
  /** Sends commands, and shows the game that they end with. Resolves to whether they were accepted. */
  act: (commands: (api: Api) => Promise<Game | undefined>) => Promise<boolean>;
  play: (input: MoveInput) => Promise<boolean>;
  askHint: () => void;
}

export function useTable(api: Api, game: Game, seating: Seating, accept: (game: Game) => void): Table {
  const task = useTask();
  const sound = useSounds();
  const [hinted, setHinted] = useState<{ input: MoveInput; version: number }>();
  const seats = seatsOf(game, seating);
  const playing = game.status === 'active' && seats.length > 0;

  // Counted without shuffles, which keep the turn.
  const turnNumber = game.moves.filter(({ move }) => move).length;
  const [uncoveredTurn, setUncoveredTurn] = useState<number>();
  const sharesHands = playing && seats.length > 1 && 'hands' in game.state;
  const covered = sharesHands && (uncoveredTurn !== turnNumber || game.viewer !== game.turn);
  const mover = covered ? null : (seats.find((seat) => seat === game.turn) ?? null);

  useEffect(task.clearError, [game.moves.length, game.status]);

  async function act(commands: (api: Api) => Promise<Game | undefined>): Promise<boolean> {
    return task.run(async () => {
      try {
        const next = await commands(api);
        if (next) accept(next);
      } catch (error) {
        sound('refused');
        throw error;
      }
    });
  }

  return {
    game,
    seats,
    playing,
    covered,
    uncover: () => setUncoveredTurn(turnNumber),
    mover,
    hint: hinted?.version === game.version ? hinted.input : undefined,
    busy: task.busy,
    error: task.error,
    act,
    play: async (input) =>
      mover !== null && act(() => api.move(game.id, { ...input, seat: mover, version: game.version })),
    askHint() {
      if (mover === null) return;
      void act(async () => {
        const { game: next, ...input } = await api.hint(game.id, mover);
        setHinted({ input, version: next.version });
        return next;
      });
    },
  };
}
