import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { connect } from '../api.js';
import { latestGameId } from '../game/seating.js';
import { NAME_LENGTH } from '../identity.js';
import { gameTexts } from '../messages/index.js';
import { useMessages, usePreferences } from '../preferences.js';
import { hrefOf, navigate } from '../route.js';
import { recall, remember } from '../storage.js';
import type { GameType } from '../types.js';
import { Choice, Select, Switch, TextField } from '../ui/fields.js';
import { Icon } from '../ui/icon.js';
import { ErrorLine } from '../ui/notices.js';
import { useAnswer } from '../ui/use-answer.js';
import { useTask } from '../ui/use-task.js';
import { useTitle } from '../ui/use-title.js';
import { GameArt } from './game-art.js';
import { OptionField } from './option-field.js';
import { CLOCKS, FIRST_SETUP, OPPONENTS, optionValue, type Setup, SIDES, startGame } from './setup.js';

function Resume({ gameTypes }: { gameTypes: GameType[] }): JSX.Element | null {
  const t = useMessages();
  const { value: game } = useAnswer(async () => {
    const id = latestGameId();
    return id === undefined ? undefined : connect().readGame(id);
  }, []);
  const gameType = gameTypes.find(({ type }) => type === game?.type);
  if (!game || !gameType || game.status === 'finished') return null;
  return (
    <a class="button" href={hrefOf({ game: game.id })}>
      {t.lobby.resume(gameTexts(t, gameType).name)} <Icon name="next" />
    </a>
  );
}

export function Lobby({ gameTypes }: { gameTypes: GameType[] }): JSX.Element {
  const t = useMessages();
  const [{ locale }] = usePreferences();
  const [stored, setSetup] = useState<Setup>(() => ({ ...FIRST_SETUP, ...recall<Setup>('setup') }));
  const gameType = gameTypes.find(({ type }) => type === stored.type) ?? gameTypes[0]!;
  const setup = { ...stored, type: gameType.type };
  const change = (more: Partial<Setup>): void => setSetup({ ...setup, ...more });
  const task = useTask();
  const form = useRef<HTMLFormElement>(null);
  const texts = gameTexts(t, gameType);
  useTitle(t.nav.newGame);
  // The arrows then choose a game, and Enter starts it.
  useLayoutEffect(() => form.current!.querySelector<HTMLElement>('input:checked')!.focus({ preventScroll: true }), []);

  function start(event: Event): void {
    event.preventDefault();
    remember('setup', setup);
    void task.run(async () => navigate({ game: await startGame(setup, gameType, locale) }));
  }

  const optionFields = (main: boolean): JSX.Element[] =>
    gameType.options
      .filter((spec) => Boolean(spec.splitsLeaderboards) === main)
      .map((spec) => (
        <OptionField
          key={`${gameType.type} ${spec.name}`}
          spec={spec}
          value={optionValue(setup, spec, locale)}
          onChange={(value) => {
            const options = { ...setup.options[setup.type], [spec.name]: value };
            change({ options: { ...setup.options, [setup.type]: options } });
          }}
        />
      ));
  const sideNames = [...(texts.sides ?? t.lobby.sides), t.lobby.randomSide];

  return (
    <form class="lobby" ref={form} onSubmit={start}>
      <div class="lobby-heading">
        <div>
          <h1>{t.lobby.title}</h1>
          <p>{t.lobby.subtitle}</p>
        </div>
        <Resume gameTypes={gameTypes} />
      </div>
      <Choice
        class="game-cards"
        label={t.lobby.game}
        values={gameTypes}
        value={gameType}
        nameOf={(each) => (
          <>
            <GameArt type={each.type} />
            <strong>{gameTexts(t, each).name}</strong>
            <small>{gameTexts(t, each).tagline}</small>
          </>
        )}
        onChange={({ type }) => change({ type })}
      />
      <div class="card setup">
        <Choice
          label={t.lobby.opponent}
          values={OPPONENTS}
          value={setup.opponent}
          nameOf={(each) => t.lobby.opponents[each]}
          onChange={(opponent) => change({ opponent })}
        />
        {setup.opponent === 'computer' && (
          <Choice
            label={t.lobby.level}
            values={gameType.levels}
            value={setup.level}
            nameOf={(each) => t.levels[each]}
            onChange={(level) => change({ level })}
          />
        )}
        <Choice
          label={t.lobby.side}
          values={SIDES}
          value={setup.side}
          nameOf={(each) => sideNames[SIDES.indexOf(each)]}
          onChange={(side) => change({ side })}
        />
        {optionFields(true)}
        <div class="pair">
          <TextField
            label={t.lobby.name}
            value={setup.name}
            maxLength={NAME_LENGTH}
            placeholder={setup.opponent === 'computer' ? t.lobby.nameHelp : t.lobby.optional}
            onChange={(name) => change({ name })}
          />
          {setup.opponent === 'here' && (
            <TextField
              label={t.lobby.friendName}
              value={setup.friendName}
              maxLength={NAME_LENGTH}
              placeholder={t.lobby.optional}
              onChange={(friendName) => change({ friendName })}
            />
          )}
        </div>
        {gameType.board && (
          <Switch label={t.lobby.allowUndo} checked={setup.allowUndo} onChange={(allowUndo) => change({ allowUndo })} />
        )}
        <details>
          <summary>{t.lobby.more}</summary>
          <div class="more-options">
            <Select
              label={t.lobby.clock}
              values={CLOCKS}
              value={setup.clock}
              nameOf={t.lobby.clockTime}
              onChange={(clock) => change({ clock })}
            />
            {optionFields(false)}
          </div>
        </details>
        <ErrorLine error={task.error} />
        <button type="submit" class="primary large" aria-disabled={task.busy}>
          {t.lobby.start}
        </button>
      </div>
    </form>
  );
}
