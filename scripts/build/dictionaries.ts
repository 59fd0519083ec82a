import { type BuildStep, writeIfChanged } from '../build-step.js';

export default {
  inputs: ['scripts/dictionaries', 'src/games/words'],
  async run() {
    const { packDictionary } = await import('../../src/games/words/dictionary.js');
    const { englishWords } = await import('../dictionaries/english.js');
    const { russianWords } = await import('../dictionaries/russian.js');
    const { OpenCorpora } = await import('../dictionaries/open-corpora.js');
    const { applyOwnLists, offensivePattern } = await import('../dictionaries/own-lists.js');

    const corpus = new OpenCorpora();
    writeIfChanged('dist/dictionaries/ru.forms', corpus.packForms());
    for (const [language, list] of [
      ['en', englishWords()],
      ['ru', russianWords(corpus)],
    ] as const) {
      const offensive = offensivePattern(language);
      applyOwnLists(list, language, offensive);
      writeIfChanged(`dist/dictionaries/${language}.words`, packDictionary(language, list));
      writeIfChanged(`dist/dictionaries/${language}.offensive`, offensive.source);
    }
  },
} satisfies BuildStep;
