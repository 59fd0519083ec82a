import type { Wording } from './wording.js';

export const GAMES: Wording['games'] = {
  'tic-tac-toe': {
    name: '井字棋',
    commands: ['井字棋'],
    rules: 'X 和 O 在 3×3 的棋盘上轮流落子，X 先走。三子连成一线获胜，棋盘下满为平局。',
    howToMove: '发送坐标（如 b2）或 1 到 9 的数字。',
    example: '困难 后手',
  },
  gomoku: {
    name: '五子棋',
    commands: ['五子棋'],
    rules:
      '黑白双方轮流落子，黑方先走。横、竖或斜向连成五子获胜。无禁手（freestyle）规则下长连也算胜，标准（standard）规则下不算。连珠（renju）规则下黑方不能走三三、四四或长连。',
    howToMove: '发送列字母和行号，例如 c3。',
    example: '困难 13 连珠',
    values: { freestyle: ['无禁手'], standard: ['标准'], renju: ['连珠', '禁手', '有禁手'] },
  },
  'word-builder': {
    name: '拼词',
    commands: ['拼词'],
    rules:
      '轮流用一个长单词里的字母拼出新单词，每个字母的使用次数不能超过它在原词中出现的次数，单词不能重复。拼够目标数量即可战胜电脑；两人对局则直到一方认输为止。俄语只接受普通名词的原形。',
    howToMove: '发送一个用这些字母拼成的单词。? 列出用过的单词，! 表示认输。',
    example: '简单 target=5',
  },
  'word-battle': {
    name: '单词对战',
    commands: ['单词对战'],
    rules:
      '用 16 个公共字母和对手看不到的 4 个自己的字母，拼出 2 到 8 个字母的单词。双方各有 100 点生命值，每个字母扣对手 1 点。更换公共字母花费 5 点生命值，之后仍由你出手。生命值耗尽即告负；但在非经典规则下，后手还有最后一次出手机会，生命值较高者获胜。',
    howToMove: '用公共字母和自己的字母，发送一个 2 到 8 个字母的单词。',
    example: '对战 经典',
    values: { classic: ['经典'], balanced: ['平衡'] },
  },
};

export const zh: Wording = {
  messages: {
    'seat.computer': '电脑（{level}）',
    'seat.guest': '玩家 {number}',
    'seat.open': '空位',
    level: '{level, select, easy {简单} medium {中等} hard {困难} other {大师}}',
    duration: '{count} {unit, select, day {天} hour {小时} minute {分钟} other {秒}}',

    'status.waiting': '等待对手加入。',
    'status.turn': '轮到 {name}。',
    'status.lastChance': '{name} 已被击倒，还有最后一次出手机会。',
    'status.offer': '{name} {kind, select, draw {提议和局} other {请求悔棋}}。',
    'status.last': '上一步：{move}',
    'status.line': '获胜连线：{cells}',
    'status.forbidden': '黑方禁手：{cells}',
    'status.series': '第 {round} 局，比分 {first}:{second}{draws, plural, =0 {} other {，和 # 局}}',
    'result.win':
      '{reason, select, resigned {{loser} 认输。} timeout {{loser} 超时。} words_exhausted {单词已用完。} knockout {击倒！} other {}}{winner} 获胜！',
    'result.draw':
      '{reason, select, board_full {棋盘已满。} words_exhausted {单词已用完。} agreed {双方同意。} other {}}平局。',
    'result.aborted': '对局已取消。',
    'move.shuffle': '换字母',
    'tiles.health': '生命值：{health}',
    'tiles.hand': '字母：{letters}',
    'lists.count': '{count} 个单词',
    'lists.target': '目标：{count} 个单词',
    'lists.remaining': '还剩 {count} 个单词',
    'lists.missed': '未找到的单词：{words}',

    'chat.open': '{name} 正在寻找对手。点击“加入”或发送 /join。',
    'chat.challenge': '{name} 向 {target} 发起挑战。点击“接受”或发送 /join。',
    'chat.someone': '一位成员',
    'chat.expired': '无人应战。',
    'chat.clock': '每步限时 {duration}。',
    'chat.moveCommand': '如果我没有回应，请在前面加上 /move。',
    'chat.undone': '已悔棋。',
    'chat.declined': '提议已取消。',
    'chat.challengeDeclined': '{name} 拒绝了挑战。',
    'chat.hint': '提示：{move}',
    'chat.secretHint': '此提示仅 {name} 可见：请点击“提示”查看。',
    'chat.assisted': '使用提示或悔棋后，获胜不计入排行榜。',
    'chat.letters': '你的字母：{letters}',
    'chat.secretLetters': '每位玩家只能看到自己的字母：请点击按钮。',
    'chat.noLetters': '这个游戏没有隐藏字母。',
    'chat.whichGame': '要取消哪一局？',
    'chat.notUnderstood': '没看懂。发送 /help 查看游戏和命令。',

    'button.join': '加入',
    'button.accept': '接受',
    'button.decline': '拒绝',
    'button.cancel': '取消',
    'button.hint': '提示',
    'button.undo': '悔棋',
    'button.resign': '认输',
    'button.rematch': '再来一局',
    'button.letters': '我的字母',
    'button.shuffle': '换字母',

    'top.metric': '{metric, select, rating {等级分} fewest_moves {最快获胜} other {胜场}}',
    'top.against': '{against, select, person {对真人} other {对{level}电脑}}',
    'top.period':
      '{period, select, day {今天} week {本周} month {本月} last_day {昨天} last_week {上周} last_month {上月} other {总榜}}',
    'top.value': '{metric, select, rating {{value}} fewest_moves {{value} 步} other {{value} 胜}}',
    'top.empty': '这个排行榜上还没有人。',
    'me.game': '{game}：{played} 局，{won} 胜 {drawn} 和 {lost} 负',
    'me.rating': '等级分 {rating}',
    'me.empty': '{name} 还没有完成过计分对局。',
    'word.accepted': '“{word}”是可用的单词。',
    'word.refused':
      '“{word}”{reason, select, name {是专有名词} abbreviation {是缩写} not_a_noun {不是名词} inflected_form {是“{baseForm}”的变形，只能用原形} wrong_alphabet {不是由本局字母表组成的单词} denied {在这里不允许使用} other {不在词典中}}。',

    'help.games': '游戏',
    'help.start': '可加上难度（简单、中等、困难、大师），或加上“对战”与群友对局。加上“后手”则让对方先走。',
    'help.commands': `/move、/落子 — 走一步，也可直接发送坐标或单词
/join、/加入 — 入座或接受挑战
/board、/棋盘 — 显示当前局面
/hint、/提示 — 获取提示
/undo、/悔棋 — 撤回一步
/draw、/求和 — 提议或接受和局
/decline、/拒绝 — 拒绝提议或挑战
/letters、/字母 — 查看自己的隐藏字母
/shuffle、/换字母 — 更换公共字母
/resign、/认输 — 认输
/rematch、/再来 — 再来一局
/abort、/取消 — 取消对局
/top、/排行榜 — 排行榜，例如 /排行榜 五子棋 本周
/me、/战绩 — 你的战绩
/word、/查词 — 查询单词
/rules、/规则 — 游戏规则`,

    'refusal.other': '现在不能这样做。',
    'refusal.no-game': '你在这里没有进行中的对局。发送 /help 了解如何开始。',
    'refusal.nothing-to-show': '这里没有进行中的对局。发送 /help 了解如何开始。',
    'refusal.no-seat': '没有可加入的空位。发送 /help 了解如何开始。',
    'refusal.no-rematch': '这场再战已结束。发送 /help 了解如何开始新对局。',
    'refusal.opponent-busy': '对手已开始另一局，请等那局结束后再试。',
    'refusal.no-offer': '没有需要回应的提议。',
    'refusal.own-challenge': '不能和自己对局。',
    'refusal.reserved': '这个挑战不是发给你的。',
    'refusal.bad-argument': '无法理解“{argument}”。例如：{example}',
    'refusal.bad-number': '{name} 必须是 {minimum} 到 {maximum} 之间的整数。',
    'refusal.missing-argument': '命令后面还需要内容。例如：{example}',
    'refusal.bad-options': '无法用这些选项开始对局。',
    'refusal.no-such-board': '这个游戏没有这种排行榜。',
    'refusal.no-shuffle': '这个游戏不能换字母。',
    'refusal.not-found': '这局游戏已不存在。',
    'refusal.not-a-player': '你不是这局的玩家。',
    'refusal.not-your-turn': '还没轮到你。',
    'refusal.version-conflict': '这个按钮已过期。发送 /board 查看当前局面。',
    'refusal.game-over': '这局已经结束。',
    'refusal.game-not-started': '对局还在等待对手。',
    'refusal.seat-taken': '这个位置已经有人了。',
    'refusal.already-playing': '每位玩家在这里同时只能进行一局。请先下完，或发送 /resign 认输。',
    'refusal.undo-not-allowed': '这局不能悔棋。',
    'refusal.nothing-to-undo': '没有可以撤回的步。',
    'refusal.draw-not-allowed': '这局不能协议和局。',
    'refusal.hint-not-allowed': '真人之间的计分对局不提供提示。',
    'refusal.abort-not-allowed': '双方都已走过，不能再取消。可以发送 /resign 认输。',
    'refusal.unreadable-move': '这不是有效的一步。',
    'refusal.ambiguous-move': '这一步不明确。你是指 {suggestions} 吗？',
    'refusal.off-board': '超出棋盘：列从 a 到 {lastColumn}，行从 1 到 {limit}。',
    'refusal.cell-occupied': '{move} 已经有子了。',
    'refusal.forbidden-move':
      '{reason, select, last_word {这是你的最后一次出手，不能再换字母。} other {{move} 是禁手：黑方不能走三三、四四或长连。}}',
    'refusal.word-used': '“{move}”已经用过了。',
    'refusal.letters-unavailable': '这些字母拼不出“{move}”。{count, plural, =0 {} other {缺少：{missing}。}}',
    'refusal.source-word': '“{move}”是原词本身。请用它的字母另拼一个单词。',
    'refusal.word-too-short': '“{move}”太短：至少需要 {limit} 个字母。',
    'refusal.word-too-long': '“{move}”太长：最多 {limit} 个字母。',

    'play.choose': '玩哪个游戏？',
    'play.commands': '命令：{commands}',
    'play.again': '再来一局？[y/N]',
    'play.pass': '请把键盘交给 {name}，然后按回车。',
    'play.left': '对局尚未结束。',
    or: ' 或 ',
  },

  commands: {
    move: ['落子', '下', '出词'],
    join: ['加入', '应战'],
    accept: ['接受', '同意'],
    decline: ['拒绝'],
    board: ['棋盘', '局面'],
    hint: ['提示'],
    undo: ['悔棋'],
    draw: ['求和', '和棋'],
    letters: ['字母', '手牌'],
    shuffle: ['换字母', '洗牌'],
    resign: ['认输', '投降'],
    rematch: ['再来', '再来一局'],
    abort: ['取消'],
    top: ['排行榜', '排行'],
    me: ['战绩', '我'],
    word: ['查词'],
    rules: ['规则'],
    help: ['帮助'],
  },

  keywords: {
    easy: ['简单'],
    medium: ['中等', '普通'],
    hard: ['困难'],
    master: ['大师'],
    vs: ['对战', '双人'],
    first: ['先手', '执黑'],
    second: ['后手', '执白'],
    random: ['随机', '猜先'],
    unranked: ['友谊赛'],
    no: ['不', '拒绝'],
    en: ['英语', '英文'],
    ru: ['俄语', '俄文'],
    wins: ['胜场'],
    rating: ['等级分'],
    'fewest-moves': ['最快'],
    person: ['真人'],
    all: ['总榜'],
    day: ['今天'],
    week: ['本周'],
    month: ['本月'],
    'last-day': ['昨天'],
    'last-week': ['上周'],
    'last-month': ['上月'],
  },

  games: GAMES,
};
