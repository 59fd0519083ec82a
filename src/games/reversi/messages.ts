export const messages = {
  en: {
    name: 'Reversi',
    tagline: 'Trap discs and turn them over',
    rules:
      'Black and white take turns to place a disc so that it traps a line of the other colour, which is turned over. Whoever has no such move is passed over. When neither has one, the most discs win.',
    howToMove: 'Send a cell, such as d3.',
    example: 'hard second',
    commands: 'reversi, othello',
    'side.0': 'Black',
    'side.1': 'White',
    'end.no-moves': 'Neither side can move, so the discs are counted.',
  },
  ru: {
    name: 'Реверси',
    tagline: 'Окружайте фишки и переворачивайте их',
    rules:
      'Чёрные и белые по очереди ставят фишку так, чтобы закрыть ряд фишек другого цвета, и он переворачивается. У кого такого хода нет, тот пропускает ход. Когда ходов нет у обоих, побеждает тот, у кого больше фишек.',
    howToMove: 'Пришлите клетку, например d3.',
    example: 'сложный вторым',
    commands: 'реверси, отелло',
    'side.0': 'Чёрные',
    'side.1': 'Белые',
    'end.no-moves': 'Ходов больше нет, фишки подсчитаны.',
  },
  zh: {
    name: '黑白棋',
    tagline: '夹住棋子，翻成己方颜色',
    rules: '黑白双方轮流落子，每步须夹住对方的一排棋子并将其翻转。无处可下的一方跳过。双方都无处可下时，棋子多者获胜。',
    howToMove: '发送坐标，如 d3。',
    example: '困难 后手',
    commands: '黑白棋, 翻转棋',
    'side.0': '黑方',
    'side.1': '白方',
    'end.no-moves': '双方都无处可下，按棋子数定胜负。',
  },
};
