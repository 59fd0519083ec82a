export const messages = {
  en: {
    name: 'Word battle',
    rules:
      'Make words of 2 to 8 letters from 16 shared letters and 4 of your own, which your opponent cannot see. Each letter costs the opponent one of their 100 health. A shuffle changes the shared letters, costs you 5 health and keeps your turn. A player with no health left has lost, but unless the game is classic the second player gets one last word, and the higher health wins.',
    howToMove: 'Send a word of 2 to 8 letters, from the shared letters and your own.',
    example: 'vs classic',
    commands: 'battle',
  },
  ru: {
    name: 'Бой словами',
    rules:
      'Составляйте слова длиной от 2 до 8 букв из 16 общих букв и 4 своих, которых соперник не видит. Каждая буква отнимает у соперника единицу здоровья из 100. Замена общих букв стоит 5 здоровья, и ход остаётся за вами. Оставшийся без здоровья проигрывает, но если игра не классическая, у второго игрока есть последнее слово, и побеждает тот, у кого здоровья больше.',
    howToMove: 'Пришлите слово длиной от 2 до 8 букв из общих букв и своих.',
    example: 'vs классика',
    commands: 'бой',
    'aliases.classic': 'классика, классический',
    'aliases.balanced': 'сбалансированный',
  },
  zh: {
    name: '单词对战',
    rules:
      '用 16 个公共字母和对手看不到的 4 个自己的字母，拼出 2 到 8 个字母的单词。双方各有 100 点生命值，每个字母扣对手 1 点。更换公共字母花费 5 点生命值，之后仍由你出手。生命值耗尽即告负；但在非经典规则下，后手还有最后一次出手机会，生命值较高者获胜。',
    howToMove: '用公共字母和自己的字母，发送一个 2 到 8 个字母的单词。',
    example: '对战 经典',
    commands: '单词对战',
    'aliases.classic': '经典',
    'aliases.balanced': '平衡',
  },
};
