import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { navigate } from '../route.js';
import { useTexts } from '../text/context.js';
import { gameName } from '../text/games.js';
import type { Game, GameType, TypeName } from '../types.js';
import { Dialog } from '../ui/dialog.js';
import { Select } from '../ui/fields.js';
import { Icon } from '../ui/icon.js';
import { ErrorLine } from '../ui/notices.js';
import { useTask } from '../ui/use-task.js';
import { useVisitor, type Visitor } from '../visitor/visitor.js';

/** One more than the service takes, so that it refuses a longer record and none is cut short unnoticed. */
const LONGEST_RECORD = 60_001;

const textOfFile = (file: File): Promise<string> => file.slice(0, 4 * LONGEST_RECORD).text();

/** A record becomes an unranked game, which is ended if the record stops short, so that nobody is waited for. */
async function importRecord({ api, standing, person }: Visitor, type: TypeName, record: string): Promise<Game> {
  const players = [standing === 'player' ? person! : {}, { computer: 'easy' as const }];
  const game = await api.createGame({
    type,
    record: record.slice(0, LONGEST_RECORD),
    players,
    computerReply: 'manual',
  });
  return game.result ? game : api.leave(game.id, 'resign', 0);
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

/** Opens a pasted, dropped or chosen record in the review. `likely` is the game to try first. */
export function OpenRecord({ likely }: { likely: GameType }): JSX.Element | null {
  const t = useTexts();
  const visitor = useVisitor();
  const task = useTask();
  const boards = visitor.gameTypes.filter(({ board }) => board);
  const [record, setRecord] = useState<string>();
  const [chosen, choose] = useState<GameType>();
  const gameType = chosen ?? (likely.board ? likely : boards[0]);

  /** A record seldom names its game, so each is tried. If none takes it, the first one's refusal stands. */
  function open(text: string, candidates: GameType[]): void {
    setRecord(text);
    void task.run(async () => {
      let refusal: unknown;
      for (const { type } of new Set(candidates)) {
        const game = await importRecord(visitor, type, text).catch((error: unknown) => void (refusal ??= error));
        if (game) return navigate({ game: game.id, record: 'review' });
      }
      throw refusal;
    });
  }
  const openAny = (text: string): void => gameType && open(text, [gameType, ...boards]);
  useBroughtText(openAny);

  function submit(event: Event): void {
    event.preventDefault();
    open(record!, chosen ? [chosen] : [gameType!, ...boards]);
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
                value={record}
                onInput={(event) => setRecord(event.currentTarget.value)}
              />
            </label>
            <Select
              label={t('lobby.game')}
              values={boards}
              value={gameType}
              nameOf={({ type }) => gameName(t, type)}
              onChange={choose}
            />
            <ErrorLine error={task.error} type={gameType.type} />
            <div class="buttons">
              <button type="submit" class="primary" aria-disabled={task.busy}>
                {t('review.title')}
              </button>
              <label class="button file">
                {t('record.choose')}
                <input
                  type="file"
                  onChange={({ currentTarget: { files } }) => void (files?.[0] && textOfFile(files[0]).then(openAny))}
                />
              </label>
            </div>
          </form>
        </Dialog>
      )}
    </>
  );
}
