import { workerData } from 'piscina';
import { Refusal } from '../../../games/refusal.js';
import { openDictionaries, type SharedDictionaries } from '../dictionaries/index.js';
import { loadCatalog } from '../modules/catalog.js';
import { type ResultOf, runTask, type Task } from './task.js';

export interface WorkerData {
  dictionaries: SharedDictionaries;
  games: readonly string[];
}

const given = workerData as WorkerData;
const dictionaries = openDictionaries(given.dictionaries);
const catalog = await loadCatalog(given.games, Object.keys(dictionaries));

/** An error that crosses from a thread loses its class, so a refusal goes as data. */
export type WorkerAnswer = { result: ResultOf<Task> } | { refusal: ConstructorParameters<typeof Refusal> };

/** With no task it only shows that the worker has started. */
export default function think(task: Task | null): WorkerAnswer {
  try {
    return { result: task && runTask(task, catalog.get(task.type), dictionaries) };
  } catch (error) {
    if (error instanceof Refusal) return { refusal: [error.code, error.message, error.facts] };
    throw error;
  }
}
