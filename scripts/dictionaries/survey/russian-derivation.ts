/** First parts that join any noun, as in `автокресло`. */
const PREFIX =
  /^(авиа|авто|агро|аква|анти|арт|аудио|аэро|бензо|био|веб|вело|вет|видео|гидро|гипер|гос|евро|зоо|инфо|кибер|кино|крипто|макро|мега|мед|медиа|метео|микро|мини|моно|мото|мульти|нано|нейро|пневмо|полу|пост|проф|псевдо|психо|радио|ретро|робо|само|сверх|смарт|соц|спец|спорт|строй|супер|теле|термо|тех|турбо|ультра|фито|фото|эко|электро|энерго|этно)(.{3,})/;

/** An ending, and those that it may have replaced. */
const SUFFIXES: readonly (readonly [string, ...string[]])[] = [
  // Women
  ['ша', '', 'ь'],
  ['ка', '', 'ь', 'а', 'я', 'ец'],
  ['ница', 'ник', 'ь'],
  ['ица', 'ик', 'ец'],
  ['иня', ''],
  ['есса', ''],
  // Diminutives
  ['ик', '', 'ь'],
  ['чик', '', 'ь', 'ец'],
  ['очек', '', 'ок'],
  ['ечек', 'ек', 'ик'],
  ['очка', 'а', 'ка'],
  ['ечка', 'я', 'ка', 'ька'],
  ['чка', 'ка', 'ца'],
  ['ушка', 'а', 'я'],
  ['ишка', '', 'а'],
  ['ишко', 'о'],
  ['ечко', 'о', 'е', 'ко'],
  ['енок', '', 'ь', 'а'],
  // People and what they do
  ['щик', '', 'а', 'ка'],
  ['ник', '', 'а'],
  ['ист', '', 'а', 'ия', 'изм'],
  ['изм', '', 'ист'],
  ['ство', ''],
  ['ер', 'инг'],
  ['инг', 'ер'],
  ['лог', 'логия'],
  ['логия', 'лог'],
];
const SHORTEST_STEM = 4;

/** Whether a word is made from a noun in one of the ways by which Russians coin words freely. */
export function isDerived(word: string, isNoun: (word: string) => boolean): boolean {
  if (isNoun(PREFIX.exec(word)?.[2] ?? '')) return true;
  return SUFFIXES.some(([suffix, ...replaced]) => {
    const stem = word.slice(0, -suffix.length);
    return word.endsWith(suffix) && stem.length >= SHORTEST_STEM && replaced.some((ending) => isNoun(stem + ending));
  });
}
