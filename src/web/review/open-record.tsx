import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Schema } from '../../contract/index.js';
import { MAX_RECORD_LENGTH } from '../../core/play/records/record.js';
import { OptionField } from '../lobby/option-field.js';
import { FIRST_SETUP, optionsOf } from '../lobby/setup.js';
import { rememberSeating } from '../visitor/seating.js';
import { describeRecord, type RecordFile } from './record-file.js';
import { navigate } from '../route.js';
import { useTexts } from '../text/context.js';
import { gameName } from '../text/games.js';
import type { Game, GameType } from '../types.js';
import { Dialog } from '../ui/dialog.js';
import { Select } from '../ui/fields.js';
import { Icon } from '../ui/icon.js';
import { ErrorLine } from '../ui/notices.js';
import { useTask } from '../ui/use-task.js';
import { useVisitor, type Visitor } from '../visitor/visitor.js';

const textOfFile = (file: File): Promise<string> => file.slice(0, 4 * MAX_RECORD_LENGTH + 4).text();

/** A record becomes an unranked game, which is called off if the record stops short, so that nobody is waited for. */
async function importRecord(
  { api, standing, person }: Visitor,
  request: Omit<Schema<'CreateGame'>, 'players'>,
): Promise<Game> {
  // A player's token makes only games that the player is in.
  const players = standing === 'player' ? [person!, { computer: 'easy' as const }] : [{}, {}];
  const game = await api.createGame({ ...request, players, computerReply: 'manual' });
  return game.result ? game : api.leave(game.id, 'abort', 0);
}

/** Calls `onText` with whatever is dropped on the page, or pasted outside a field. */
function useBroughtText(onText: (text: string) => void): void {
  useEffect(() => {
    const listening = new AbortController();
    function take(event: Event, data: DataTransfer | null): void {
      const file = data?.files[0];
      const text = data?.getData('text');
      const intoField = (event.target as Element).matches('input[type=text], textarea');
      if (!file && (!text || intoField)) return;
      event.preventDefault();
      void (file ? textOfFile(file) : Promise.resolve(text!)).then(onText);
    }
    addEventListener('dragover', (event) => event.preventDefault(), listening);
    addEventListener('drop', (event) => take(event, event.dataTransfer), listening);
    addEventListener('paste', (event) => take(event, event.clipboardData), listening);
    return () => listening.abort();
  }, [onText]);
}

/** Opens a pasted, dropped or chosen record in the review. `likely` is the game to suggest. */
export function OpenRecord({ likely }: { likely: GameType }): JSX.Element | null {
  const t = useTexts();
  const visitor = useVisitor();
  const task = useTask();
  const boards = visitor.gameTypes.filter(({ board }) => board);
  const [record, setRecord] = useState<string>();
  const [chosen, choose] = useState<GameType>();
  const [answers, setAnswers] = useState<Record<string, string>>({});
  const gameType = chosen ?? (likely.board ? likely : boards[0]);
  const faultIn = (text: string): string | undefined =>
    text.includes('\0') ? t('record.notText') : text.length > MAX_RECORD_LENGTH ? t('record.tooLong') : undefined;
  const fault = faultIn(record ?? '');
  const file = describeRecord(fault ? '' : (record ?? ''), boards);
  const questions =
    gameType?.options.filter(({ name }) => name !== 'opening' && !(name === 'size' && file.hasSize)) ?? [];

  function open(text: string, { gameType: named, options: tags, credits }: RecordFile): void {
    const { type, options: specs } = named ?? gameType!;
    const given = named
      ? Object.fromEntries(specs.map(({ name }) => [name, tags[name.toLowerCase()] ?? '']))
      : Object.fromEntries(questions.map(({ name }) => [name, answers[name] ?? '']));
    const options = optionsOf({ ...FIRST_SETUP, type, options: { [type]: given } }, named ?? gameType!, t.locale);
    void task.run(async () => {
      const { id } = await importRecord(visitor, { type, options, record: text });
      rememberSeating(id, { credits, over: true });
      navigate({ game: id, record: 'review' });
    });
  }

  /** A file that does not say its rules waits in the form, which asks for them. */
  function take(text: string): void {
    setRecord(text);
    task.clearError();
    const described = faultIn(text) ? undefined : describeRecord(text, boards);
    if (described?.gameType) open(text, described);
  }
  useBroughtText(take);

  function submit(event: Event): void {
    event.preventDefault();
    if (!fault) open(record!, file);
  }

  if (!gameType) return null;
  return (
    <>
      <button type="button" class="quiet" title={t('record.open')} onClick={() => setRecord('')}>
        <Icon name="file" /> <span class="wide-only">{t('record.open')}</span>
      </button>
      {record !== undefined && (
        <Dialog title={t('record.open')} onClose={() => setRecord(undefined)}>
          <form class="stack" onSubmit={submit}>
            <label class="field">
              <span class="label">{t('record.help')}</span>
              <textarea
                rows={5}
                required
                spellcheck={false}
                value={fault ? '' : record}
                onInput={(event) => setRecord(event.currentTarget.value)}
              />
            </label>
            {fault && (
              <p class="error" role="alert">
                {fault}
              </p>
            )}
            {record !== '' && !fault && !file.gameType && (
              <>
                <p class="banner">{t('record.whichRules')}</p>
                <Select
                  label={t('lobby.game')}
                  values={boards}
                  value={gameType}
                  nameOf={({ type }) => gameName(t, type)}
                  onChange={(next) => {
                    choose(next);
                    setAnswers({});
                  }}
                />
                {questions.map((spec) => (
                  <OptionField
                    key={spec.name}
                    type={gameType.type}
                    spec={spec}
                    value={answers[spec.name]}
                    onChange={(value) => setAnswers({ ...answers, [spec.name]: value })}
                  />
                ))}
              </>
            )}
            <ErrorLine error={task.error} type={(file.gameType ?? gameType).type} />
            <div class="buttons">
              <button type="submit" class="primary" aria-disabled={task.busy}>
                {t('review.title')}
              </button>
              <label class="button file">
                {t('record.choose')}
                <input
                  type="file"
                  onChange={({ currentTarget: { files } }) => void (files?.[0] && textOfFile(files[0]).then(take))}
                />
              </label>
            </div>
          </form>
        </Dialog>
      )}
    </>
  );
}
