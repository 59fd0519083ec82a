export const messages = {
  en: {
    name: 'Word guess',
    tagline: 'Find the hidden word in six tries, alone or together.',
    rules:
      'Find the hidden word in six tries. Each guess is a real word of the right length, and its letters are marked: green is in the right place, yellow is elsewhere in the word, and grey is not there. A repeated letter is marked only as often as the answer has it. In a shared game everybody draws on the same tries, and whoever finds the word wins.',
    commands: 'guess, wordle',
    howToMove: 'Guess a word of the right length.',
    example: 'ru length=6',
    'option.length': 'Letters',
    'option.guesses': 'Tries',
    'option.shared': 'Anybody may guess',
    'option.hard': 'Hard mode: every guess must fit the marks',
    'refusal.marks-ignored':
      'Hard mode: {reason, select, exact {letter {limit} is {missing}} elsewhere {letter {limit} is not {missing}} near {the word needs {missing}} fewer {the word has no more {missing}} other {the word has no {missing}}}. That costs no try.',
    'option.answer': 'Your own word',
    'end.guessed': 'That is the word!',
    'end.out-of-guesses': 'No tries are left.',
    'refusal.invalid-request':
      '{reason, select, too_few_words {This dictionary has too few words of that length.} unknown {The answer must be in the dictionary.} length {The answer must have 4 to 7 letters, and fit the length.} offensive {Choose another answer.} other {No game can be played with those options.}}',
    'refusal.word-used': '“{move}” has been tried. That costs no try.',
    'refusal.word-too-short': '“{move}” is too short: the word has {limit} letters.',
    'refusal.word-too-long': '“{move}” is too long: the word has {limit} letters.',
    'unranked.chosen-answer': 'A game with a chosen answer is not ranked.',
    'unranked.chosen-guesses': 'A game with more than six tries is not ranked.',
    'scene.opening':
      'Find the {length}-letter word in {count, plural, one {# try} other {# tries}}.{mode, select, hard { Hard mode: every guess must fit the marks so far.} other {}}',
    'scene.left': '{count, plural, one {Last try!} other {# tries left.}}',
    'scene.found': '“{answer}”, {count, plural, one {at the first try} other {in # tries}}.',
    'scene.answer': 'The word was “{answer}”.',
  },
  ru: {
    name: 'Угадай слово',
    tagline: 'Отгадайте слово за шесть попыток — в одиночку или вместе.',
    rules:
      'Отгадайте слово за шесть попыток. Каждая попытка — настоящее слово нужной длины, и его буквы получают отметки: зелёная стоит на своём месте, жёлтая есть в другом месте слова, серой в слове нет. Повторная буква отмечается столько раз, сколько она встречается в ответе. В общей игре попытки одни на всех, а побеждает тот, кто назовёт слово.',
    commands: 'угадай, угадайка, вордли, вордл',
    howToMove: 'Назовите слово нужной длины.',
    example: 'английский length=6',
    'option.length': 'Число букв',
    'option.guesses': 'Попытки',
    'option.shared': 'Угадывать могут все',
    'option.hard': 'Сложный режим: слово должно подходить под отметки',
    'refusal.marks-ignored':
      'Сложный режим: {reason, select, exact {{limit}-я буква — {missing}} elsewhere {{limit}-я буква — не {missing}} near {в слове должна быть {missing}} fewer {других букв {missing} в слове нет} other {буквы {missing} в слове нет}}. Попытка не потрачена.',
    'option.answer': 'Своё слово',
    'end.guessed': 'Слово отгадано!',
    'end.out-of-guesses': 'Попытки кончились.',
    'refusal.invalid-request':
      '{reason, select, too_few_words {В этом словаре мало слов такой длины.} unknown {Загаданное слово должно быть в словаре.} length {В слове должно быть от 4 до 7 букв — столько, сколько задано.} offensive {Загадайте другое слово.} other {С такими настройками сыграть нельзя.}}',
    'refusal.word-used': 'Слово «{move}» уже было. Попытка не потрачена.',
    'refusal.word-too-short':
      'Слово «{move}» слишком короткое: в загаданном {limit, plural, few {# буквы} other {# букв}}.',
    'refusal.word-too-long':
      'Слово «{move}» слишком длинное: в загаданном {limit, plural, few {# буквы} other {# букв}}.',
    'unranked.chosen-answer': 'Игра со своим словом не идёт в зачёт.',
    'unranked.chosen-guesses': 'Игра, где больше шести попыток, не идёт в зачёт.',
    'scene.opening':
      'Отгадайте слово из {length} букв за {count, plural, one {# попытку} few {# попытки} other {# попыток}}.{mode, select, hard { Сложный режим: каждое слово должно подходить под отметки.} other {}}',
    'scene.left': '{count, plural, =1 {Последняя попытка!} few {Осталось # попытки.} other {Осталось # попыток.}}',
    'scene.found': '«{answer}» — с {count}-й попытки.',
    'scene.answer': 'Было загадано слово «{answer}».',
  },
  zh: {
    name: '猜词',
    tagline: '六次机会猜出隐藏的单词，可以独自玩，也可以一起玩。',
    rules:
      '在六次之内猜出隐藏的单词。每次要猜一个长度正确的真实单词，它的字母会被标记：绿色表示位置正确，黄色表示在单词的其他位置，灰色表示单词里没有。重复的字母只按答案中出现的次数标记。多人同猜时大家共用机会，猜中的人获胜。',
    commands: '猜词',
    howToMove: '猜一个长度正确的单词。',
    example: 'length=6',
    'option.length': '字母数',
    'option.guesses': '机会',
    'option.shared': '大家一起猜',
    'option.hard': '困难模式：每次猜的词都要符合已有标记',
    'refusal.marks-ignored':
      '困难模式：{reason, select, exact {第 {limit} 个字母是 {missing}} elsewhere {第 {limit} 个字母不是 {missing}} near {单词里必须有 {missing}} fewer {单词里没有更多的 {missing}} other {单词里没有 {missing}}}。这次不扣机会。',
    'option.answer': '自选单词',
    'end.guessed': '猜对了！',
    'end.out-of-guesses': '机会用完了。',
    'refusal.invalid-request':
      '{reason, select, too_few_words {这个词典里该长度的单词太少。} unknown {答案必须是词典里的单词。} length {答案必须有 4 到 7 个字母，并与设定的长度一致。} offensive {请换一个答案。} other {无法用这些选项开始。}}',
    'refusal.word-used': '“{move}”已经猜过了，这次不扣机会。',
    'refusal.word-too-short': '“{move}”太短了：答案有 {limit} 个字母。',
    'refusal.word-too-long': '“{move}”太长了：答案有 {limit} 个字母。',
    'unranked.chosen-answer': '自选答案的对局不计入排名。',
    'unranked.chosen-guesses': '超过六次机会的对局不计入排名。',
    'scene.opening':
      '在 {count} 次之内猜出这个 {length} 个字母的单词。{mode, select, hard {困难模式：每次猜的词都要符合已有标记。} other {}}',
    'scene.left': '{count, plural, =1 {最后一次机会！} other {还剩 # 次机会。}}',
    'scene.found': '第 {count} 次猜中了“{answer}”。',
    'scene.answer': '答案是“{answer}”。',
  },
};
