import { createRequire } from 'node:module';
import { type BuildStep, writeIfChanged } from '../build-step.js';

export default {
  inputs: ['scripts/dictionaries', 'src/games/words'],
  async run() {
    const { packDictionary } = await import('../../src/games/words/dictionary.js');
    const { ENGLISH, englishWords } = await import('../dictionaries/english.js');
    const { RUSSIAN, russianWords } = await import('../dictionaries/russian.js');
    const { OpenCorpora } = await import('../dictionaries/open-corpora.js');
    const { applyOwnLists, offensivePattern } = await import('../dictionaries/own-lists.js');

    const { en: _en, ru: _ru, ...others } = createRequire(import.meta.url)('naughty-words') as Record<string, string[]>;
    writeIfChanged('dist/dictionaries/others.offensive', JSON.stringify(others));
    const corpus = new OpenCorpora();
    writeIfChanged('dist/dictionaries/ru.forms', corpus.packForms());
    for (const [alphabet, list] of [
      [ENGLISH, englishWords()],
      [RUSSIAN, russianWords(corpus)],
    ] as const) {
      const { language } = alphabet;
      const offensive = offensivePattern(alphabet);
      applyOwnLists(list, language, offensive);
      writeIfChanged(`dist/dictionaries/${language}.words`, packDictionary(alphabet, list));
      writeIfChanged(`dist/dictionaries/${language}.offensive`, offensive.source);
    }
  },
} satisfies BuildStep;
