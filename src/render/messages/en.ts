import type { Wording } from './wording.js';

export const MESSAGES = {
  'seat.computer': 'Computer ({level})',
  'seat.guest': 'Player {number}',
  'seat.open': 'Open seat',
  level: '{level}',
  duration:
    '{unit, select, day {{count, plural, one {# day} other {# days}}} hour {{count, plural, one {# hour} other {# hours}}} minute {{count, plural, one {# minute} other {# minutes}}} other {{count, plural, one {# second} other {# seconds}}}}',

  'status.waiting': 'Waiting for an opponent.',
  'status.turn': '{name} to move.',
  'status.lastChance': '{name} is down, and has one last move.',
  'status.offer': '{name} {kind, select, draw {offers a draw} other {asks to take a move back}}.',
  'status.last': 'Last move: {move}',
  'status.line': 'Winning line: {cells}',
  'status.forbidden': 'Forbidden to black: {cells}',
  'status.series': 'Round {round}, score {first}–{second}{draws, plural, =0 {} one {, # draw} other {, # draws}}',
  'result.win':
    '{reason, select, resigned {{loser} resigned. } timeout {{loser} ran out of time. } words_exhausted {No words are left. } knockout {Knockout! } other {}}{winner} wins!',
  'result.draw':
    '{reason, select, board_full {The board is full. } words_exhausted {No words are left. } agreed {Both players agree. } other {}}It is a draw.',
  'result.aborted': 'The game was called off.',
  'move.shuffle': 'shuffle',
  'tiles.health': 'Health: {health}',
  'tiles.hand': 'Letters: {letters}',
  'lists.count': '{count, plural, one {# word} other {# words}}',
  'lists.target': 'Target: {count, plural, one {# word} other {# words}}',
  'lists.remaining': '{count, plural, one {# word} other {# words}} left',
  'lists.missed': 'Missed: {words}',

  'chat.open': '{name} is looking for an opponent. Press Join, or send /join.',
  'chat.challenge': '{name} challenges {target}. Press Accept, or send /join.',
  'chat.someone': 'a member',
  'chat.expired': 'Nobody took the seat in time.',
  'chat.clock': 'You have {duration} for each move.',
  'chat.moveCommand': 'If I do not answer, put /move in front.',
  'chat.undone': 'The move was taken back.',
  'chat.declined': 'The offer is off.',
  'chat.challengeDeclined': '{name} declines.',
  'chat.hint': 'Hint: {move}',
  'chat.secretHint': 'This hint is for the eyes of {name} only: press Hint to see it.',
  'chat.assisted': 'With a hint or an undo, a win does not count on the leaderboards.',
  'chat.letters': 'Your letters: {letters}',
  'chat.secretLetters': 'Each player sees only their own letters: press the button.',
  'chat.noLetters': 'This game has no hidden letters.',
  'chat.whichGame': 'Which game should be called off?',
  'chat.notUnderstood': 'I did not understand that. /help lists the games and commands.',

  'button.join': 'Join',
  'button.accept': 'Accept',
  'button.decline': 'Decline',
  'button.cancel': 'Cancel',
  'button.hint': 'Hint',
  'button.undo': 'Undo',
  'button.resign': 'Resign',
  'button.rematch': 'Rematch',
  'button.letters': 'My letters',
  'button.shuffle': 'Shuffle',

  'top.metric': '{metric, select, rating {rating} fewest_moves {shortest wins} other {wins}}',
  'top.against': '{against, select, person {against people} other {against {level}}}',
  'top.period':
    '{period, select, day {today} week {this week} month {this month} last_day {yesterday} last_week {last week} last_month {last month} other {all time}}',
  'top.value':
    '{metric, select, rating {{value}} fewest_moves {{value, plural, one {# move} other {# moves}}} other {{value, plural, one {# win} other {# wins}}}}',
  'top.empty': 'Nobody is on this leaderboard yet.',
  'me.game': '{game}: {played, plural, one {# game} other {# games}}, {won} won, {drawn} drawn, {lost} lost',
  'me.rating': 'rating {rating}',
  'me.empty': '{name} has not finished a ranked game yet.',
  'word.accepted': '“{word}” is a word that can be played.',
  'word.refused':
    '“{word}” {reason, select, name {is a name} abbreviation {is an abbreviation} not_a_noun {is not a noun} inflected_form {is a form of “{baseForm}”, and only that counts} wrong_alphabet {is not one word in the right alphabet} denied {is not allowed here} other {is not in the dictionary}}.',

  'help.games': 'Games',
  'help.start':
    'Add a level (easy, medium, hard, master), or vs to play a member. Add second to let the other side open.',
  'help.commands': `/move — make a move, or just send the cell or word
/join — take an open seat or accept a challenge
/board — show the position
/hint — suggest a move
/undo — take a move back
/draw — offer or accept a draw
/decline — turn down an offer or a challenge
/letters — see your hidden letters
/shuffle — change the shared letters
/resign — give up
/rematch — play again
/abort — call a game off
/top — the leaderboard, as in /top gomoku week
/me — your results
/word — look a word up
/rules — how a game is played`,

  'refusal.other': 'That cannot be done now.',
  'refusal.no-game': 'You are not playing here. /help shows how to start a game.',
  'refusal.nothing-to-show': 'No game is being played here. /help shows how to start one.',
  'refusal.no-seat': 'There is no open seat to take. /help shows how to start a game.',
  'refusal.no-rematch': 'That rematch has been played. /help shows how to start a new game.',
  'refusal.opponent-busy': 'Your opponent has begun another game. Try again when it is over.',
  'refusal.no-offer': 'There is nothing to answer.',
  'refusal.own-challenge': 'You cannot play against yourself.',
  'refusal.reserved': 'This challenge is for somebody else.',
  'refusal.bad-argument': 'I did not understand “{argument}”. For example: {example}',
  'refusal.bad-number': '{name} must be a whole number from {minimum} to {maximum}.',
  'refusal.missing-argument': 'Something must follow the command. For example: {example}',
  'refusal.bad-options': 'No game can be played with those options.',
  'refusal.no-such-board': 'There is no such leaderboard for this game.',
  'refusal.no-shuffle': 'This game has no shuffling.',
  'refusal.not-found': 'That game is not here any more.',
  'refusal.not-a-player': 'You are not a player in this game.',
  'refusal.not-your-turn': 'It is not your turn.',
  'refusal.version-conflict': 'That button is from an earlier position. /board shows the present one.',
  'refusal.game-over': 'That game is over.',
  'refusal.game-not-started': 'The game is still waiting for an opponent.',
  'refusal.seat-taken': 'That seat is taken.',
  'refusal.already-playing': 'A player has one game at a time here. Finish the other one first, or /resign it.',
  'refusal.undo-not-allowed': 'Moves cannot be taken back in this game.',
  'refusal.nothing-to-undo': 'There is no move to take back.',
  'refusal.draw-not-allowed': 'A draw cannot be agreed in this game.',
  'refusal.hint-not-allowed': 'There are no hints in a ranked game between two people.',
  'refusal.abort-not-allowed': 'Both sides have moved, so it is too late to call the game off. You can /resign.',
  'refusal.unreadable-move': 'That is not a move.',
  'refusal.ambiguous-move': 'That move is unclear. Did you mean {suggestions}?',
  'refusal.off-board': 'That cell is off the board: columns run from a to {lastColumn}, rows from 1 to {limit}.',
  'refusal.cell-occupied': '{move} is taken.',
  'refusal.forbidden-move':
    '{reason, select, last_word {This is your last word: there is no shuffling now.} other {{move} is forbidden: black may not make a double three, a double four or an overline.}}',
  'refusal.word-used': '“{move}” has been played.',
  'refusal.letters-unavailable':
    '“{move}” cannot be made from these letters.{count, plural, =0 {} other { Missing: {missing}.}}',
  'refusal.source-word': '“{move}” is the source itself. Make another word from its letters.',
  'refusal.word-too-short': '“{move}” is too short: a word needs {limit, plural, one {# letter} other {# letters}}.',
  'refusal.word-too-long': '“{move}” is too long: the most is {limit, plural, one {# letter} other {# letters}}.',

  'play.choose': 'Which game?',
  'play.commands': 'Commands: {commands}',
  'play.again': 'Play again? [y/N]',
  'play.pass': 'Pass the keyboard to {name}, then press Enter.',
  'play.left': 'The game was left unfinished.',
  or: ' or ',
};

export const COMMANDS = {
  move: ['move', 'm'],
  join: ['join'],
  accept: ['accept'],
  decline: ['decline'],
  board: ['board'],
  hint: ['hint'],
  undo: ['undo'],
  draw: ['draw'],
  letters: ['letters', 'hand'],
  shuffle: ['shuffle'],
  resign: ['resign', 'giveup'],
  rematch: ['rematch'],
  abort: ['abort', 'cancel'],
  top: ['top', 'leaderboard'],
  me: ['me', 'stats'],
  word: ['word'],
  rules: ['rules'],
  help: ['help', 'start'],
};

/** What may follow a command. */
export const KEYWORDS = {
  easy: ['easy'],
  medium: ['medium', 'normal'],
  hard: ['hard'],
  master: ['master'],
  vs: ['vs', 'versus', 'open'],
  first: ['first', 'x', 'black'],
  second: ['second', 'o', 'white'],
  random: ['random'],
  unranked: ['unranked', 'casual'],
  no: ['no', 'decline'],
  en: ['en', 'english'],
  ru: ['ru', 'russian'],
  wins: ['wins'],
  rating: ['rating'],
  'fewest-moves': ['fewest-moves', 'fewest', 'fastest', 'shortest'],
  person: ['person', 'people'],
  all: ['all'],
  day: ['day', 'today'],
  week: ['week'],
  month: ['month'],
  'last-day': ['last-day', 'yesterday'],
  'last-week': ['last-week'],
  'last-month': ['last-month'],
};

export const GAMES: Wording['games'] = {
  'tic-tac-toe': {
    name: 'Tic-tac-toe',
    commands: ['tictactoe', 'ttt'],
    rules: 'X and O take turns on a 3×3 board, X first. Three in a row wins, and a full board is a draw.',
    howToMove: 'Send a cell, such as b2, or a digit from 1 to 9.',
    example: 'hard second',
  },
  gomoku: {
    name: 'Gomoku',
    commands: ['gomoku'],
    rules:
      'Black and white take turns placing a stone, black first. Five in a row, across, down or diagonally, wins. In freestyle a longer row wins too, and in standard it does not. In renju black may not make a double three, a double four or an overline.',
    howToMove: 'Send a column letter and a row number, such as c3.',
    example: 'hard 13 renju',
  },
  'word-builder': {
    name: 'Word builder',
    commands: ['words', 'builder'],
    rules:
      'Take turns naming words made from the letters of one long word, using each letter no more often than it occurs there. No word may repeat. You beat the computer by reaching the target number of words. Two people play until one gives up. In Russian only common nouns in their base form count.',
    howToMove: 'Send a word made from these letters. ? lists the used words, and ! gives up.',
    example: 'easy ru target=5',
  },
  'word-battle': {
    name: 'Word battle',
    commands: ['battle'],
    rules:
      'Make words of 2 to 8 letters from 16 shared letters and 4 of your own, which your opponent cannot see. Each letter costs the opponent one of their 100 health. A shuffle changes the shared letters, costs you 5 health and keeps your turn. A player with no health left has lost, but unless the game is classic the second player gets one last word, and the higher health wins.',
    howToMove: 'Send a word of 2 to 8 letters, from the shared letters and your own.',
    example: 'vs classic',
  },
};

export const en: Wording = {
  messages: MESSAGES,
  commands: COMMANDS,
  keywords: KEYWORDS,
  games: GAMES,
};
