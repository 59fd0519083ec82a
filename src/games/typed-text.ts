const PLAIN = /^[a-z0-9]*$/;
/** With the frame that makes a digit an emoji key. */
const INVISIBLE = /\p{Default_Ignorable_Code_Point}|\u20e3/gu;
const EDGE_PUNCTUATION = /^[\s"'`«»“”‘’()[\]「」]+|[\s"'`«»“”‘’()[\]「」.,!;。、]+$/gu;

/** Normalises typed text: lower case, no full-width forms, invisible characters, quotes or closing stop. */
export function tidyTyped(text: string): string {
  if (PLAIN.test(text)) return text;
  return text.normalize('NFKC').replace(INVISIBLE, '').toLowerCase().replace(EDGE_PUNCTUATION, '');
}
