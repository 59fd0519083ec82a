import { workerData } from 'piscina';
import type { Analysis, MoveInput } from '../../games/module.js';
import { openDictionaries, type SharedDictionaries } from '../dictionaries/index.js';
import { runTask, type Task } from './task.js';

const dictionaries = openDictionaries(workerData as SharedDictionaries);

export default function think(task: Task): MoveInput | Analysis {
  return runTask(task, dictionaries);
}
