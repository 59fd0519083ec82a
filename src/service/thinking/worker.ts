import { workerData } from 'piscina';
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

/** With no task it only shows that the worker has started. */
export default function think(task: Task | null): ResultOf<Task> {
  return task && runTask(task, catalog.get(task.type), dictionaries);
}
