export const messages = {
  en: {
    name: 'Connect Four',
    tagline: 'Drop discs, and line up four',
    rules:
      'Red and yellow take turns to drop a disc down one of seven columns, red first. Four in a row wins: across, up or on a diagonal. A full board is a draw.',
    howToMove: 'Send a column, from 1 to 7.',
    example: 'hard second',
    commands: 'four, connect4, connectfour, c4, fourinarow, 4inarow',
    'side.0': 'Red',
    'side.1': 'Yellow',
    'end.line': 'Four in a row.',
    'end.puzzle-failed': 'The forced win has slipped away.',
    'puzzle.task':
      '{side, select, red {Red} other {Yellow}} to play and make four in {count, plural, one {# move} other {# moves}}.',
    'puzzle.left':
      '{left, plural, =0 {A longer win counts too. Keep it up.} one {# move left to make four.} other {# moves left to make four.}}',
    'refusal.column-full': 'Column {move} is full.',
    'refusal.off-board': 'There is no such column: they run from 1 to {limit}.',
    'refusal.unreadable-move': 'Name a column by its number, from 1 to 7.',
  },
  ru: {
    name: 'Четыре в ряд',
    tagline: 'Бросайте фишки и соберите четыре',
    rules:
      'Красные и жёлтые по очереди бросают фишку в один из семи столбцов, начинают красные. Четыре в ряд по горизонтали, вертикали или диагонали — победа, заполненное поле — ничья.',
    howToMove: 'Пришлите номер столбца, от 1 до 7.',
    example: 'сложный вторым',
    commands: 'четыре, четыревряд',
    'side.0': 'Красные',
    'side.1': 'Жёлтые',
    'end.line': 'Четыре в ряд.',
    'end.puzzle-failed': 'Форсированный выигрыш упущен.',
    'puzzle.task':
      '{side, select, red {Красные} other {Жёлтые}} начинают и собирают четыре за {count, plural, one {# ход} few {# хода} other {# ходов}}.',
    'puzzle.left':
      '{left, plural, =0 {Более долгий выигрыш тоже засчитается.} one {Остался # ход.} few {Осталось # хода.} other {Осталось # ходов.}}',
    'refusal.column-full': 'Столбец {move} заполнен.',
    'refusal.off-board': 'Такого столбца нет: они идут от 1 до {limit}.',
    'refusal.unreadable-move': 'Назовите номер столбца, от 1 до 7.',
  },
  zh: {
    name: '四子棋',
    tagline: '投下棋子，连成四个',
    rules: '红方和黄方轮流把棋子投入七列中的一列，红方先走。横、竖或斜向四子连成一线获胜，棋盘下满为平局。',
    howToMove: '发送列号（1 到 7）。',
    example: '困难 后手',
    commands: '四子棋',
    'side.0': '红方',
    'side.1': '黄方',
    'end.line': '四子连线。',
    'end.puzzle-failed': '必胜的机会已经错过。',
    'puzzle.task': '{side, select, red {红} other {黄}}先，{count} 步连成四子。',
    'puzzle.left': '{left, plural, =0 {多走几步取胜也算，请继续进攻。} other {还剩 # 步连成四子。}}',
    'refusal.column-full': '第 {move} 列已满。',
    'refusal.off-board': '没有这一列：列号从 1 到 {limit}。',
    'refusal.unreadable-move': '请发送列号（1 到 7）。',
  },
};
