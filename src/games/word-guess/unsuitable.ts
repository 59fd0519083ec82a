// Model-labelled, from a reading of the built-in common words of four to seven letters. All of them may be guessed.

const setOf = (...lists: string[]): ReadonlySet<string> => new Set(lists.flatMap((list) => list.split(/\s+/)));

const ENGLISH = setOf(
  // Forms that no ending gives away.
  `arisen arose beaten became been began begun bent bigger biggest bitten blew blown bore born borne bought broader
  brought built burnt came caught cheaper chose chosen clearer closest corps data dealt deeper deepest dice dove
  drank drawn dreamt drew driven drove earlier easier easiest eaten elves fainter fairer fairest faster fastest feet
  felt fewer fewest finer finest flew flown forbade forgave forgot fought froze fuller fullest funnier gave geese
  given gone gotten greater grew grown happier harder hardest heard heavier held higher highest hung kept knew known
  laid lain larger largest learnt lent longer longest louder loudest lowest made meant media mice mistook nastier
  nearer nearest newer newest nicer nicest oldest paid pence people poorer poorest quicker quieter rang rarer rarest
  rebuilt rewrote richer richest ridden risen rode safer safest said sang sank seen sent shaken shone shorter shown
  sillier simpler slept slid slower slowest smaller sold sooner soonest sought spelt spent spoilt spoken sprang
  sprung stats stolen stood struck sung sunk swam swept swore sworn swum taken teeth threw thrown told took tore
  torn undid went were widest wiser wisest woke woken women wore worn written wrote younger`,
  // Too stiff, too local, or names.
  `amid auto cyber indie legit mini ultra
  adaptor alright anti anymore appal babe bitcoin bitmap checker circa clothe cobbler collate destine dole drivel
  dude expiry fiver frank french fulfil garble gonna goody gotta heck hereby https inane insofar keyword kinda mega
  micro multi nope offhand onus outta plotter putt racquet reread roman scotch semi sierra situate smith taker
  thereby therein thereof thieve trans typeset unset unto wanna whence whereby whilst wrecker yeah`,
  // Grim, rude, or apt to hurt as the word of the day.
  `asylum shooter trauma
  abort abuse abusive assault autism bigot bigotry bloody breast cancer cocaine corpse daddy dumb facial hell idiot
  jerk kill killer lame lesbian loser lunatic lust murder naked racial racism racist screw sexist slag slave slavery
  stupid terror torture tumor virgin vomit`,
);

const RUSSIAN = setOf(
  // Plurals, though they have no singular.
  `волосы духи коньки лыжи носки овощи стихи фрукты часы
  анналы белила бигуди близкие боевики брызги брюки будни бусы весы вилы войска ворота врата выборы гетры грабли
  гусли данные дебаты дебри делишки деньги дети детишки джинсы джунгли дрова дрожжи жалюзи жмурки именины кандалы
  качели клещи космы кудри куранты кусачки люди мемуары молодые нарды недра ножницы ножны носилки обои останки
  отруби очки пампасы перила побои пожитки поминки портки потемки происки прятки ребята ребятки румяна сани санки
  санкции святки сени сливки слюни соты сумерки сутки счеты тиски тысячи усилия услуги финансы хлопоты хлопья хоромы
  чаевые чернила четки чипсы шахматы шашки шорты штаны ясли`,
  // Peoples and faiths.
  `абхаз албанец аллах араб армянин афганец баптист белорус буддизм буддист венгр господь грек грузин джихад еврей
  иезуит индеец индуизм ислам испанец иудей казах канадец католик киргиз китаец кореец латыш литовец майя монгол
  москвич немец немка пигмей поляк серб сириец таджик талмуд татарин турок узбек финн франк француз цыган цыганка
  чеченец чешка швед шведка шиит эскимос югослав якут японец японка`,
  // Rare, stiff, diminutive, or adjectives used as nouns.
  `братец волость генштаб детская миномет подрыв силовик
  абсолют аномия атлант банька барка батька брег варка вещица взвизг взятие водица водичка водяной военный вожатый
  второе выгул выделка выпас вышина газетка гашение генплан генсек главное годок голгофа группка грязища гудение
  дамочка дарение денежка детдом детсад дитятко должок домишко древо егоза жевание загс закачка замер засилье
  золотой иконка икорка искание истица исчадие кантри картер кашка киновед конка красный купля кюре леность лесок
  летие ловец люмпен мазанка майдан малый мамочка матерь медонос миледи мировой мирок мисс миссис мистер моление
  молодая моська мощение мулине муфтий неверие недолга несение неявка новое ношение обвод обвязка обедня обкатка
  обком окись оконце олифа отбытие откуп оторопь отписка официоз оффшор офшор ошметок паперть папочка первое песик
  пиление плац плебс побор повеса подать подвид подтип пожива полвека полгода полчаса помысел попадья портной пошив
  поясок праотец прикорм припас простой пунктик путчист рабочий разок райком расплав реалия регалия рознь ротик
  рюмочка рядовой сельва сечка синод словцо служка снятие сопение сорго соусник среднее стайка старший стояние
  субтитр сынишка твиттер тельце тред трюизм тушение тыща увязка узость устой утеря ученый фрау цезарь целое часовой
  часок черный читалка чувак шатун шпик щечка эдем эрмитаж эсер юбочка ярлычок ящичек`,
  // Grim, rude, or apt to hurt as the word of the day.
  `баба балда бардак башка брюхо вонь гарем гашиш гепатит гетто глист гной девка девство дурь душегуб живодер зачатие
  инвалид инсульт казнь киллер киска клуша кокаин кокотка конопля лажа лилипут людишки мамаша маньяк мертвец могилка
  морфий насилие нудист опиум отсидка отстой падаль попойка притон пузо пытка пьяница пьянка раба рабство рабыня
  расизм расист рвота резня сброд сопля срам тампон теракт террор тошнота труп тупость убийца холера ширинка`,
);

/** By dictionary: common words that are never dealt as answers. */
export const NOT_ANSWERS = new Map([
  ['en', ENGLISH],
  ['ru', RUSSIAN],
]);

/** English words that are no form of the word that they seem to be. */
export const ONLY_SEEM_INFLECTED = setOf(
  `atlas bias bring ceiling chaos evening hatred hundred king lens morning nothing pudding ring sacred shed sing
  spring sting string swing thing wedding wicked wing`,
);
