/** Turkic alphabets have a dotted and a dotless `i`, each with its own capital. */
const hasDotlessI = (language: string): boolean => /^(tr|az|crh|gag)(?![a-z])/.test(language);

/** Greek capitals carry no accents, and `ς` is only how `σ` is written last, so word games tell none of them apart. */
const plainGreek = (text: string): string =>
  text.replace(/[\u0370-\u03ff\u1f00-\u1fff]/g, (letter) => (letter === 'ς' ? 'σ' : letter.normalize('NFD')[0]!));

export function lowerCase(text: string, language = ''): string {
  const dotted = text.normalize('NFKC').replaceAll('İ', 'i');
  return plainGreek((hasDotlessI(language) ? dotted.replaceAll('I', 'ı') : dotted).toLowerCase());
}

/** Capitals as tiles show them: one for each letter, so `ß` is `ẞ`. */
export function upperCase(text: string, language = ''): string {
  const dotted = hasDotlessI(language) ? text.replaceAll('i', 'İ') : text;
  return plainGreek(dotted.replaceAll('ß', 'ẞ')).replace(/./gu, (letter) => {
    const capital = letter.toUpperCase();
    return capital.length === letter.length ? capital : letter;
  });
}
