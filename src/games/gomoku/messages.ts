export const messages = {
  en: {
    name: 'Gomoku',
    rules:
      'Black and white take turns placing a stone, black first. Five in a row, across, down or diagonally, wins. In freestyle a longer row wins too, and in standard it does not. In renju black may not make a double three, a double four or an overline.',
    howToMove: 'Send a column letter and a row number, such as c3.',
    example: 'hard 13 renju',
    commands: 'gomoku',
  },
  ru: {
    name: 'Гомоку',
    rules:
      'Чёрные и белые по очереди ставят камни, начинают чёрные. Побеждает ряд из пяти: по горизонтали, вертикали или диагонали. В вольном варианте (freestyle) годится и более длинный ряд, в стандартном (standard) — нет. В рэндзю чёрным запрещены вилки 3×3, 4×4 и длинный ряд.',
    howToMove: 'Пришлите латинскую букву столбца и номер строки, например c3.',
    example: 'сложный 13 рэндзю',
    commands: 'гомоку',
    'aliases.freestyle': 'вольный',
    'aliases.standard': 'стандартный, стандарт',
    'aliases.renju': 'рэндзю, рендзю',
  },
  zh: {
    name: '五子棋',
    rules:
      '黑白双方轮流落子，黑方先走。横、竖或斜向连成五子获胜。无禁手（freestyle）规则下长连也算胜，标准（standard）规则下不算。连珠（renju）规则下黑方不能走三三、四四或长连。',
    howToMove: '发送列字母和行号，例如 c3。',
    example: '困难 13 连珠',
    commands: '五子棋',
    'aliases.freestyle': '无禁手',
    'aliases.standard': '标准',
    'aliases.renju': '连珠, 禁手, 有禁手',
  },
};
