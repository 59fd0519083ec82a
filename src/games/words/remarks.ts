// Words that people send alone as a reaction, a greeting or an answer. Rooms mix languages, so there is one list.
const ENGLISH = `
  ah aha ahem aw aww bah boo eh er ha hah haha hehe heh hm hmm huh meh oh oho ooh oof oops ouch ow phew ugh uh um whoa
  whoops woah wow yay yikes yuck lol lmao omg wtf gg brb hooray hurray geez jeez gosh gee darn damn dang dammit crap shit
  fuck hell heck argh alas bravo congrats congratulations cheers kudos
  yes yeah yea yep yup aye no nah nope ok okay sure fine alright right true exactly indeed agreed maybe perhaps really
  seriously honestly obviously absolutely definitely totally same never whatever anyway well so
  hi hey hello hiya yo bye goodbye goodnight thanks thx please pls sorry pardon welcome
  nice cool good great awesome amazing brilliant excellent perfect lovely neat wonderful fantastic impressive incredible
  clever genius lucky unlucky unfair easy tough tricky weird rude cheater bummer gotcha interesting
  what why how who when where wait hurry ready done again rematch help stop dude bro bruh
  close almost nearly barely finally brutal rigged wrong epic sec rip sick wild insane crazy nuts savage legend respect fair
  harsh sad tragic terrible awful horrible ridiculous silly stupid dumb funny hilarious cute sweet smart slick sneaky
  gorgeous beautiful superb splendid marvellous unreal impossible unbelievable correct understood noted sorted dunno
  nothing nobody later soon tomorrow tonight morning evening night afternoon hungry tired bored boring busy back afk
  mate man guys folks lads sir pal buddy boom bingo tada woo woohoo yippee meow ew eww ick oy oi shh psst duh lame noob
  cheat cheating hmmm umm ahh ohh nooo yess kidding joking agree probably apparently literally certainly clearly`;

// Many are nouns only by chance, as `да`, `ага` and `спасибо` are.
const RUSSIAN = `
  ах ох ух эх ой ай ого ага угу ура увы фу хм ха хаха ну ау эй оп опа упс вау лол кек ок окей ладно да нет неа
  привет пока салют здорово спасибо пожалуйста извини прости сорри браво молодец умница красава красавчик гений
  класс супер круто отлично хорошо норм огонь кайф красота шик блеск прелесть топ респект мощь сила прикол ржака умора
  блин черт жесть ужас кошмар капец пипец бред чушь ерунда фигня отстой засада облом беда позор жаль жалко мрак треш
  правда точно верно факт конечно согласен серьезно что как кто почему зачем стоп погоди минутку секунду минута секунда
  момент готово еще опять реванш давай удачи боже господи чувак бро
  жуть шутка зачет бомба пушка имба кринж дичь угар ржач хохма обман подстава читер жулик мазила нуб лох тормоз зараза
  гад гадость досада печаль печалька тоска скука провал фиаско конец финиш финал победа ничья фарт везуха пруха непруха
  молодчина умничка красотка красавица мастер профи монстр зверь чудо восторг улет отпад ништяк порядок добро привет
  приветик салам спс сек мда блеф ерундистика вранье ложь неправда загадка вопрос тишина народ ребята мужик братан брат`;

const REMARKS = new Set(`${ENGLISH}${RUSSIAN}`.trim().split(/\s+/));

export const isRemark = (word: string): boolean => REMARKS.has(word);
