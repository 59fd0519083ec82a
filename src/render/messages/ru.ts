import type { Wording } from './wording.js';

const WORDS = '{count, plural, one {# слово} few {# слова} other {# слов}}';
const OF_LETTERS = '{limit, plural, one {# буквы} other {# букв}}';

export const GAMES: Wording['games'] = {
  'tic-tac-toe': {
    name: 'Крестики-нолики',
    commands: ['крестики', 'крестики-нолики'],
    rules:
      'Крестики и нолики ходят по очереди на поле 3×3, начинают крестики. Три в ряд — победа, заполненное поле — ничья.',
    howToMove: 'Пришлите клетку, например b2, или цифру от 1 до 9.',
    example: 'сложный вторым',
  },
  gomoku: {
    name: 'Гомоку',
    commands: ['гомоку'],
    rules:
      'Чёрные и белые по очереди ставят камни, начинают чёрные. Побеждает ряд из пяти: по горизонтали, вертикали или диагонали. В вольном варианте (freestyle) годится и более длинный ряд, в стандартном (standard) — нет. В рэндзю чёрным запрещены вилки 3×3, 4×4 и длинный ряд.',
    howToMove: 'Пришлите латинскую букву столбца и номер строки, например c3.',
    example: 'сложный 13 рэндзю',
    values: { freestyle: ['вольный'], standard: ['стандартный', 'стандарт'], renju: ['рэндзю', 'рендзю'] },
  },
  'word-builder': {
    name: 'Наборщик',
    commands: ['наборщик', 'слова'],
    rules:
      'По очереди называйте слова из букв одного длинного слова; букву можно взять столько раз, сколько она в нём встречается. Повторяться нельзя. Чтобы обыграть компьютер, наберите заданное число слов. Двое играют, пока один не сдастся. По-русски годятся нарицательные существительные в начальной форме.',
    howToMove: 'Пришлите слово из этих букв. ? — названные слова, ! — сдаться.',
    example: 'лёгкий английский target=5',
  },
  'word-battle': {
    name: 'Бой словами',
    commands: ['бой'],
    rules:
      'Составляйте слова длиной от 2 до 8 букв из 16 общих букв и 4 своих, которых соперник не видит. Каждая буква отнимает у соперника единицу здоровья из 100. Замена общих букв стоит 5 здоровья, и ход остаётся за вами. Оставшийся без здоровья проигрывает, но если игра не классическая, у второго игрока есть последнее слово, и побеждает тот, у кого здоровья больше.',
    howToMove: 'Пришлите слово длиной от 2 до 8 букв из общих букв и своих.',
    example: 'vs классика',
    values: { classic: ['классика', 'классический'], balanced: ['сбалансированный'] },
  },
};

// Verbs are in the present tense and names in the nominative, since a name tells neither its gender nor its declension.
export const ru: Wording = {
  messages: {
    'seat.computer': 'Компьютер ({level})',
    'seat.guest': 'Игрок {number}',
    'seat.open': 'Свободное место',
    level: '{level, select, easy {лёгкий} medium {средний} hard {сложный} other {мастер}}',
    duration:
      '{unit, select, day {{count, plural, one {# день} few {# дня} other {# дней}}} hour {{count, plural, one {# час} few {# часа} other {# часов}}} minute {{count, plural, one {# минута} few {# минуты} other {# минут}}} other {{count, plural, one {# секунда} few {# секунды} other {# секунд}}}}',

    'status.waiting': 'Ждём соперника.',
    'status.turn': 'Ходит {name}.',
    'status.lastChance': '{name} без здоровья и делает последний ход.',
    'status.offer': '{name} {kind, select, draw {предлагает ничью} other {просит вернуть ход}}.',
    'status.last': 'Последний ход: {move}',
    'status.line': 'Победная линия: {cells}',
    'status.forbidden': 'Чёрным запрещено: {cells}',
    'status.series':
      'Партия {round}, счёт {first}:{second}{draws, plural, =0 {} one {, # ничья} few {, # ничьи} other {, # ничьих}}',
    'result.win':
      '{reason, select, resigned {{loser} сдаётся. } timeout {{loser} не успевает сделать ход. } words_exhausted {Слова закончились. } knockout {Нокаут! } other {}}Побеждает {winner}!',
    'result.draw':
      '{reason, select, board_full {Поле заполнено. } words_exhausted {Слова закончились. } agreed {Игроки договорились. } other {}}Ничья.',
    'result.aborted': 'Игра отменена.',
    'move.shuffle': 'замена букв',
    'tiles.health': 'Здоровье: {health}',
    'tiles.hand': 'Буквы: {letters}',
    'lists.count': WORDS,
    'lists.target': `Цель: ${WORDS}`,
    'lists.remaining': `Осталось ${WORDS}`,
    'lists.missed': 'Не названы: {words}',

    'chat.open': '{name} ищет соперника. Нажмите «Играть» или отправьте /join.',
    'chat.challenge': '{name} бросает вызов. {target}, нажмите «Принять» или отправьте /join.',
    'chat.someone': 'Соперник',
    'chat.expired': 'Соперник так и не нашёлся.',
    'chat.clock': 'На каждый ход — {duration}.',
    'chat.moveCommand': 'Если я не отвечаю, добавьте в начале /move.',
    'chat.undone': 'Ход возвращён.',
    'chat.declined': 'Предложение снято.',
    'chat.challengeDeclined': '{name} отказывается.',
    'chat.hint': 'Подсказка: {move}',
    'chat.secretHint': 'Эту подсказку увидит только {name}: нажмите «Подсказка».',
    'chat.assisted': 'Победа с подсказкой или возвратом хода не идёт в зачёт.',
    'chat.letters': 'Ваши буквы: {letters}',
    'chat.secretLetters': 'Каждый игрок видит только свои буквы: нажмите кнопку.',
    'chat.noLetters': 'В этой игре нет скрытых букв.',
    'chat.whichGame': 'Какую игру отменить?',
    'chat.notUnderstood': 'Не понимаю. Игры и команды — в /help.',

    'button.join': 'Играть',
    'button.accept': 'Принять',
    'button.decline': 'Отклонить',
    'button.cancel': 'Отменить',
    'button.hint': 'Подсказка',
    'button.undo': 'Вернуть ход',
    'button.resign': 'Сдаться',
    'button.rematch': 'Реванш',
    'button.letters': 'Мои буквы',
    'button.shuffle': 'Заменить буквы',

    'top.metric': '{metric, select, rating {рейтинг} fewest_moves {самые быстрые победы} other {победы}}',
    'top.against': '{against, select, person {против людей} other {уровень «{level}»}}',
    'top.period':
      '{period, select, day {сегодня} week {за неделю} month {за месяц} last_day {вчера} last_week {за прошлую неделю} last_month {за прошлый месяц} other {за всё время}}',
    'top.value':
      '{metric, select, rating {{value}} fewest_moves {{value, plural, one {# ход} few {# хода} other {# ходов}}} other {{value, plural, one {# победа} few {# победы} other {# побед}}}}',
    'top.empty': 'В этой таблице пока никого нет.',
    'me.game':
      '{game}: {played, plural, one {# игра} few {# игры} other {# игр}}, {won, plural, one {# победа} few {# победы} other {# побед}}, {drawn, plural, one {# ничья} few {# ничьи} other {# ничьих}}, {lost, plural, one {# поражение} few {# поражения} other {# поражений}}',
    'me.rating': 'рейтинг {rating}',
    'me.empty': '{name}: зачётных игр пока нет.',
    'word.accepted': 'Слово «{word}» подходит.',
    'word.refused':
      '«{word}» — {reason, select, name {имя собственное} abbreviation {сокращение} not_a_noun {не существительное} inflected_form {форма слова «{baseForm}», а нужна начальная} wrong_alphabet {не слово из букв нужного алфавита} denied {это слово здесь запрещено} other {такого слова нет в словаре}}.',

    'help.games': 'Игры',
    'help.start':
      'Добавьте уровень (лёгкий, средний, сложный, мастер) или vs, чтобы сыграть с человеком. Добавьте «вторым», чтобы уступить первый ход.',
    'help.commands': `/move, /ход — сделать ход; можно просто прислать клетку или слово
/join, /играю — занять место или принять вызов
/board, /поле — показать позицию
/hint, /подсказка — подсказать ход
/undo, /назад — вернуть ход
/draw, /ничья — предложить или принять ничью
/decline, /отклонить — отклонить предложение или вызов
/letters, /буквы — ваши скрытые буквы
/shuffle, /замена — заменить общие буквы
/resign, /сдаюсь — сдаться
/rematch, /реванш — сыграть ещё раз
/abort, /отмена — отменить игру
/top, /топ — таблица лидеров, например /топ гомоку неделя
/me, /я — ваши результаты
/word, /слово — проверить слово
/rules, /правила — правила игры`,

    'refusal.other': 'Сейчас это невозможно.',
    'refusal.no-game': 'Вы здесь не играете. Как начать игру — в /help.',
    'refusal.nothing-to-show': 'Здесь сейчас не играют. Как начать игру — в /help.',
    'refusal.no-seat': 'Свободных мест нет. Как начать игру — в /help.',
    'refusal.no-rematch': 'Этот реванш уже сыгран. Как начать новую игру — в /help.',
    'refusal.opponent-busy': 'Соперник уже начал другую партию. Попробуйте, когда она закончится.',
    'refusal.no-offer': 'Отвечать не на что.',
    'refusal.own-challenge': 'Нельзя играть против себя.',
    'refusal.reserved': 'Этот вызов адресован не вам.',
    'refusal.bad-argument': 'Не понимаю «{argument}». Например: {example}',
    'refusal.bad-number': '{name} — целое число от {minimum} до {maximum}.',
    'refusal.missing-argument': 'После команды нужно что-то добавить. Например: {example}',
    'refusal.bad-options': 'С такими настройками сыграть нельзя.',
    'refusal.no-such-board': 'Для этой игры такой таблицы нет.',
    'refusal.no-shuffle': 'В этой игре нет замены букв.',
    'refusal.not-found': 'Этой игры здесь больше нет.',
    'refusal.not-a-player': 'Вы не участвуете в этой игре.',
    'refusal.not-your-turn': 'Сейчас не ваш ход.',
    'refusal.version-conflict': 'Эта кнопка устарела. Текущую позицию покажет /board.',
    'refusal.game-over': 'Эта игра окончена.',
    'refusal.game-not-started': 'Игра ещё ждёт соперника.',
    'refusal.seat-taken': 'Место уже занято.',
    'refusal.already-playing':
      'Играть можно только одну партию за раз. Сначала закончите начатую или сдайтесь: /resign.',
    'refusal.undo-not-allowed': 'В этой игре нельзя вернуть ход.',
    'refusal.nothing-to-undo': 'Возвращать нечего.',
    'refusal.draw-not-allowed': 'В этой игре нельзя договориться о ничьей.',
    'refusal.hint-not-allowed': 'В зачётной игре между людьми подсказок нет.',
    'refusal.abort-not-allowed': 'Оба игрока уже сделали ход, отменять поздно. Можно сдаться: /resign.',
    'refusal.unreadable-move': 'Это не ход.',
    'refusal.ambiguous-move': 'Ход неясен. Вы имели в виду {suggestions}?',
    'refusal.off-board': 'Такой клетки нет: столбцы — от a до {lastColumn}, строки — от 1 до {limit}.',
    'refusal.cell-occupied': 'Клетка {move} занята.',
    'refusal.forbidden-move':
      '{reason, select, last_word {Это ваше последнее слово: заменять буквы уже нельзя.} other {Ход {move} запрещён: чёрным нельзя строить вилки 3×3, 4×4 и длинный ряд.}}',
    'refusal.word-used': 'Слово «{move}» уже было.',
    'refusal.letters-unavailable':
      'Слово «{move}» из этих букв не составить.{count, plural, =0 {} other { Не хватает: {missing}.}}',
    'refusal.source-word': '«{move}» — само исходное слово. Составьте из его букв другое.',
    'refusal.word-too-short': `Слово «{move}» слишком короткое: нужно не меньше ${OF_LETTERS}.`,
    'refusal.word-too-long': `Слово «{move}» слишком длинное: нужно не больше ${OF_LETTERS}.`,

    'play.choose': 'Во что играем?',
    'play.commands': 'Команды: {commands}',
    'play.again': 'Сыграть ещё? [д/Н]',
    'play.pass': 'Ходит {name}. Передайте клавиатуру и нажмите Enter.',
    'play.left': 'Игра не окончена.',
    or: ' или ',
  },

  commands: {
    move: ['ход'],
    join: ['играю', 'присоединиться'],
    accept: ['принять'],
    decline: ['отклонить'],
    board: ['поле', 'доска'],
    hint: ['подсказка'],
    undo: ['назад', 'вернуть'],
    draw: ['ничья'],
    letters: ['буквы'],
    shuffle: ['замена', 'перемешать'],
    resign: ['сдаюсь', 'сдаться'],
    rematch: ['реванш'],
    abort: ['отмена', 'отменить'],
    top: ['топ', 'лидеры'],
    me: ['я', 'статистика'],
    word: ['слово'],
    rules: ['правила'],
    help: ['помощь', 'справка'],
  },

  keywords: {
    easy: ['лёгкий', 'легко'],
    medium: ['средний', 'средне'],
    hard: ['сложный', 'сложно', 'трудный'],
    master: ['мастер'],
    vs: ['против', 'вдвоём'],
    first: ['первым', 'первой', 'х', 'чёрные'],
    second: ['вторым', 'второй', 'о', 'белые'],
    random: ['жребий'],
    unranked: ['товарищеская'],
    no: ['нет'],
    en: ['английский', 'англ'],
    ru: ['русский', 'рус'],
    wins: ['победы'],
    rating: ['рейтинг'],
    'fewest-moves': ['быстрые', 'ходы'],
    person: ['люди'],
    all: ['всё'],
    day: ['день', 'сегодня'],
    week: ['неделя'],
    month: ['месяц'],
    'last-day': ['вчера'],
    'last-week': ['прошлая-неделя'],
    'last-month': ['прошлый-месяц'],
  },

  games: GAMES,
};
