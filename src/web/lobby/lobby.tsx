import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { OpenRecord } from '../review/open-record.js';
import { navigate } from '../route.js';
import { Cover } from '../scene/cover.js';
import { recall, remember } from '../storage.js';
import { useTexts } from '../text/context.js';
import { isolated } from '../text/figures.js';
import { gameName, gameText } from '../text/games.js';
import { Choice } from '../ui/fields.js';
import { ErrorLine } from '../ui/notices.js';
import { useTask } from '../ui/use-task.js';
import { useTitle } from '../ui/use-title.js';
import { NameField, useName } from '../visitor/name-field.js';
import { useVisitor } from '../visitor/visitor.js';
import { OpponentFields } from './opponent-fields.js';
import { FriendNames, MainOptions, MoreOptions } from './setup-fields.js';
import { FIRST_SETUP, fitted, needsName, type Setup, worthKeeping } from './setup.js';
import { startGame } from './start-game.js';
import { UnfinishedGames } from './unfinished-games.js';

export function Lobby(): JSX.Element {
  const t = useTexts();
  const visitor = useVisitor();
  const { gameTypes, standing, person } = visitor;
  const [chosen, setChosen] = useState<Setup>(() => ({ ...FIRST_SETUP, ...recall<Setup>('setup') }));
  const [name, setName] = useName();
  // A newcomer is offered a game whose computer can meet them at their own strength.
  const gameType =
    gameTypes.find(({ type }) => type === chosen.type) ?? gameTypes.find(({ ratings }) => ratings) ?? gameTypes[0]!;
  const setup = fitted(chosen, gameType, visitor);
  const task = useTask();
  const form = useRef<HTMLFormElement>(null);
  useTitle(t('nav.newGame'));
  // The arrows then choose a game, and Enter starts it.
  useLayoutEffect(() => form.current!.querySelector<HTMLElement>('input:checked')!.focus({ preventScroll: true }), []);

  function change(more: Partial<Setup>): void {
    setChosen({ ...chosen, type: gameType.type, ...more });
    task.clearError();
  }

  function start(event: Event): void {
    event.preventDefault();
    remember('setup', worthKeeping({ ...chosen, type: gameType.type }, gameType));
    void task.run(async () => navigate(await startGame(t, visitor, gameType, setup, name)));
  }

  const fields = { gameType, setup, change };
  const isPuzzle = setup.opponent === 'puzzle';
  const greeted = standing === 'player' && person?.name;
  return (
    <div class="lobby">
      <div class="lobby-heading">
        <h1>{greeted ? t('lobby.greeting', { name: isolated(greeted) }) : t('lobby.title')}</h1>
        <OpenRecord likely={gameType} />
      </div>
      <UnfinishedGames />
      <form ref={form} onSubmit={start}>
        <Choice
          class="game-cards"
          label={t('lobby.game')}
          values={gameTypes}
          value={gameType}
          nameOf={(each) => (
            <>
              <Cover gameType={each} />
              <strong>{gameName(t, each.type)}</strong>
              <small>{gameText(t, each.type, 'tagline')}</small>
            </>
          )}
          onChange={({ type }) => change({ type })}
        />
        <div class="card setup">
          <div class="setup-heading">
            <h2>{gameName(t, gameType.type)}</h2>
            <small>{gameText(t, gameType.type, 'tagline')}</small>
          </div>
          <OpponentFields {...fields} />
          {isPuzzle ? <small>{t('puzzle.about')}</small> : <MainOptions key={gameType.type} {...fields} />}
          <div class="names">
            <NameField name={name} onChange={setName} required={needsName(setup)} />
            {setup.opponent === 'here' && <FriendNames {...fields} />}
          </div>
          {!isPuzzle && <MoreOptions key={`more ${gameType.type}`} {...fields} />}
          <ErrorLine error={task.error} type={gameType.type} />
          <button type="submit" class="primary large" aria-disabled={task.busy}>
            {t(setup.opponent === 'seek' ? 'lobby.seek' : 'lobby.start')}
          </button>
        </div>
      </form>
    </div>
  );
}
