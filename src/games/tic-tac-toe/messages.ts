export const messages = {
  en: {
    name: 'Tic-tac-toe',
    rules: 'X and O take turns on a 3×3 board, X first. Three in a row wins, and a full board is a draw.',
    howToMove: 'Send a cell, such as b2, or a digit from 1 to 9.',
    example: 'hard second',
    commands: 'tictactoe, ttt',
    'side.0': 'Crosses',
    'side.1': 'Noughts',
    tagline: 'Three in a row, in a minute',
  },
  ru: {
    name: 'Крестики-нолики',
    rules:
      'Крестики и нолики ходят по очереди на поле 3×3, начинают крестики. Три в ряд — победа, заполненное поле — ничья.',
    howToMove: 'Пришлите клетку, например b2, или цифру от 1 до 9.',
    example: 'сложный вторым',
    commands: 'крестики, крестики-нолики',
    'side.0': 'Крестики',
    'side.1': 'Нолики',
    tagline: 'Три в ряд за минуту',
  },
  zh: {
    name: '井字棋',
    rules: 'X 和 O 在 3×3 的棋盘上轮流落子，X 先走。三子连成一线获胜，棋盘下满为平局。',
    howToMove: '发送坐标（如 b2）或 1 到 9 的数字。',
    example: '困难 后手',
    commands: '井字棋',
    'side.0': '叉',
    'side.1': '圈',
    tagline: '三子连线，一分钟一局',
  },
};
