// Model-labelled, from a reading of the built-in common words of four to seven letters. All of them may be guessed.

const setOf = (...lists: string[]): ReadonlySet<string> => new Set(lists.flatMap((list) => list.split(/\s+/)));

const ENGLISH = setOf(
  // Forms that no ending gives away.
  `arisen arose beaten became been began begun bent bigger biggest bitten blew blown bore born borne bought brought
  built burnt came caught cheaper chose chosen clearer closest data dealt deeper deepest dice dove drank drawn
  dreamt drew driven drove earlier easier easiest eaten elves fainter fairer fairest faster fastest feet felt fewer
  fewest finer finest flew flown forbade forgave forgot fought froze fuller fullest funnier gave geese given gone
  gotten greater grew grown happier harder hardest heard heavier held higher highest hung kept knew known laid lain
  larger largest learnt lent longer longest louder loudest lowest made meant media mice mistook nastier nearer
  nearest newer newest nicer nicest oldest paid pence people poorer poorest quicker quieter rang rarer rarest
  rebuilt rewrote richer richest ridden risen rode safer safest said sang sank seen sent shaken shone shorter shown
  sillier simpler slept slid slower slowest smaller sold sooner soonest sought spelt spent spoilt spoken sprang
  sprung stolen stood struck sung sunk swam swept swore sworn swum taken teeth threw thrown told took tore torn
  undid went were widest wiser wisest woke woken women wore worn written wrote younger`,
  // Too stiff, too local, or names.
  `adaptor appal bitmap checker circa clothe cobbler collate destine dole drivel expiry fiver frank french fulfil
  garble goody hereby inane insofar keyword offhand onus plotter putt racquet reread roman scotch situate smith
  taker thereby therein thereof thieve typeset unset unto whence whereby whilst wrecker`,
  // Grim, rude, or apt to hurt as the word of the day.
  `abort abuse abusive assault bigot bigotry bloody cancer corpse dumb hell idiot jerk kill killer lesbian lunatic
  lust murder racial racism racist screw sexist slag slave stupid terror torture virgin vomit`,
);

const RUSSIAN = setOf(
  // Plurals, though they have no singular.
  `анналы белила бигуди брызги брюки будни бусы весы вилы ворота врата гетры грабли гусли дебаты дебри делишки деньги
  дети джинсы джунгли дрова дрожжи жалюзи жмурки именины кандалы качели клещи космы кудри куранты кусачки люди
  мемуары нарды недра ножницы ножны носилки обои останки отруби очки пампасы перила побои пожитки поминки портки
  потемки происки прятки румяна сани санки святки сени сливки слюни соты сумерки сутки счеты тиски финансы хлопоты
  хлопья хоромы чаевые чернила четки чипсы шахматы шашки шорты штаны ясли`,
  // Peoples and faiths.
  `абхаз албанец аллах араб армянин афганец баптист буддист венгр грек грузин джихад еврей иезуит индеец индуизм
  ислам испанец иудей казах канадец католик киргиз китаец латыш литовец майя монгол москвич немец немка пигмей поляк
  серб сириец таджик талмуд татарин турок узбек финн франк француз цыган цыганка чеченец чешка швед шведка шиит
  эскимос югослав якут японец японка`,
  // Rare, stiff, diminutive, or adjectives used as nouns.
  `абсолют аномия банька барка батька брег варка вещица взвизг взятие водица водичка водяной военный вожатый выгул
  выделка выпас вышина газетка гашение генплан годок голгофа группка грязища гудение дамочка дарение денежка детдом
  детсад дитятко должок домишко древо егоза жевание загс закачка замер засилье иконка икорка искание истица исчадие
  кантри кашка киновед конка купля кюре леность лесок ловец люмпен мазанка малый мамочка матерь медонос миледи мирок
  мисс миссис мистер моление моська мощение мулине муфтий неверие недолга несение неявка обвод обвязка обедня
  обкатка обком окись оконце олифа отбытие откуп оторопь отписка официоз оффшор офшор ошметок паперть песик пиление
  плац плебс побор повеса подать подвид подтип пожива полвека полгода полчаса помысел попадья портной пошив поясок
  праотец прикорм пунктик путчист рабочий разок расплав реалия регалия рознь ротик рюмочка рядовой сельва сечка
  синод словцо служка снятие сопение сорго соусник стайка стояние субтитр сынишка тельце тред трюизм тушение увязка
  узость устой утеря ученый фрау часовой часок читалка шатун шпик щечка эдем эсер юбочка ярлычок ящичек`,
  // Grim, rude, or apt to hurt as the word of the day.
  `баба балда бардак башка брюхо вонь гарем гашиш гетто глист гной девка девство дурь душегуб живодер зачатие инвалид
  казнь киска клуша кокаин кокотка лажа лилипут людишки мамаша маньяк мертвец могилка морфий насилие нудист опиум
  отсидка отстой падаль попойка притон пузо пытка пьянка раба рабство рабыня расист рвота резня сброд сопля срам
  тампон теракт тошнота труп тупость убийца холера ширинка`,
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
