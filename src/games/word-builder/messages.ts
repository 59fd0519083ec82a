export const messages = {
  en: {
    name: 'Word builder',
    rules:
      'Take turns naming words made from the letters of one long word, using each letter no more often than it occurs there. No word may repeat. You beat the computer by reaching the target number of words. Two people play until one gives up. In Russian only common nouns in their base form count.',
    howToMove: 'Send a word made from these letters. ? lists the used words, and ! gives up.',
    example: 'easy ru target=5',
    commands: 'words, builder',
  },
  ru: {
    name: 'Наборщик',
    rules:
      'По очереди называйте слова из букв одного длинного слова; букву можно взять столько раз, сколько она в нём встречается. Повторяться нельзя. Чтобы обыграть компьютер, наберите заданное число слов. Двое играют, пока один не сдастся. По-русски годятся нарицательные существительные в начальной форме.',
    howToMove: 'Пришлите слово из этих букв. ? — названные слова, ! — сдаться.',
    example: 'лёгкий английский target=5',
    commands: 'наборщик, слова',
  },
  zh: {
    name: '拼词',
    rules:
      '轮流用一个长单词里的字母拼出新单词，每个字母的使用次数不能超过它在原词中出现的次数，单词不能重复。拼够目标数量即可战胜电脑；两人对局则直到一方认输为止。俄语只接受普通名词的原形。',
    howToMove: '发送一个用这些字母拼成的单词。? 列出用过的单词，! 表示认输。',
    example: '简单 target=5',
    commands: '拼词',
  },
};
