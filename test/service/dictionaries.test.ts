import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { upperCase } from '../../src/games/words/casing.js';
import { splitCounts } from '../../src/core/service/dictionaries/counts.js';
import { loadDictionaries, openDictionaries } from '../../src/core/service/dictionaries/index.js';
import { readWordsDir } from '../../src/core/service/dictionaries/words-dir.js';

const scratch = mkdtempSync(join(tmpdir(), 'parlor-words-'));
afterAll(() => rmSync(scratch, { recursive: true }));

function folderWith(files) {
  const folder = mkdtempSync(join(scratch, 'dir-'));
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  return folder;
}

const builtIn = openDictionaries(loadDictionaries());
const builtInAlphabets = new Map(['en', 'ru'].map((language) => [language, builtIn[language].alphabet]));

function read(files) {
  const warnings = [];
  const found = [...readWordsDir(folderWith(files), builtInAlphabets, warnings)];
  const wordsOf = (lists) =>
    Object.fromEntries(Object.entries(lists).map(([kind, words]) => [kind, [...words.keys()]]));
  return { ...Object.fromEntries(found.map(([language, lists]) => [language, wordsOf(lists)])), warnings };
}

const utf16 = (text) => Buffer.from(text, 'utf16le');
const windows1251 = (text) =>
  Buffer.from([...text].map((letter) => (letter === 'ё' ? 0xb8 : letter.charCodeAt(0) % 0x350)));

describe('a word file', () => {
  test.each([
    ['plain', 'ёжик\nчай\n'],
    ['in capitals, with no last line break', 'ЁЖИК\nЧай'],
    ['with CRLF and a byte-order mark', '\ufeffёжик\r\nчай\r\n'],
    ['with bare CR', 'ёжик\rчай\r'],
    ['with blank lines, spaces and comments', '# наши слова\n\n  ёжик  # колючий\n; ещё\n// и ещё\n\tчай\u00a0\n'],
    ['decomposed, as macOS may save it', 'ёжик\nчай\n'.normalize('NFD')],
    ['from a spreadsheet', '"ёжик";;\r\n"чай",\r\n'],
    ['on one line', 'ёжик, чай, ёжик'],
  ])('is read %s', (_, content) => {
    expect(read({ 'ru.allow.txt': content })).toEqual({ ru: { allow: ['ежик', 'чай'] }, warnings: [] });
  });

  test.each([
    ['in UTF-16LE', utf16('\ufeffёжик\r\nчай\r\n')],
    ['in UTF-16BE', utf16('\ufeffёжик\r\nчай\r\n').swap16()],
    ['in UTF-16LE with no mark', utf16('ёжик\nчай\n')],
    ['in UTF-16BE with no mark', utf16('ёжик\nчай\n').swap16()],
    ['in Windows-1251', windows1251('# слова\r\nёжик\r\nЧАЙ\r\n')],
    ['in two encodings', Buffer.concat([Buffer.from('\ufeffёжик\n'), windows1251('чай\n')])],
    ['that is not text', Buffer.from('PK\x03\x04\x14\0\x06\0\b\0\0\0!\0\xdf\xa4\xd2', 'latin1')],
  ])('%s stops the start, with the cause', (_, content) => {
    expect(() => read({ 'uk.words.txt': content })).toThrow(
      /^.*uk\.words\.txt is not UTF-8 text\. Save it as UTF-8.*$/,
    );
  });

  test('is read under the name that Notepad gives it', () => {
    expect(read({ 'EN.Deny.txt.txt': 'café\r\n' }).en).toEqual({ deny: ['cafe'] });
  });

  test('has each line that is not a word skipped, with a warning that names it', () => {
    const { en, warnings } = read({ 'en.allow.txt': `tea\nice cream\nчай\n${'r2d2\n'.repeat(10)}` });
    expect(en).toEqual({ allow: ['tea'] });
    expect(warnings).toHaveLength(6);
    expect(warnings[0]).toMatch(/en\.allow\.txt, line 2: "ice cream" is skipped/);
    expect(warnings[5]).toMatch(/7 more/);
  });

  test('under an unknown name is skipped with a warning, and a hidden one silently', () => {
    expect(read({ 'deny.txt': 'tea', '.DS_Store': '' })).toEqual({ warnings: [expect.stringMatching(/deny\.txt is/)] });
  });

  test('may be empty, unless it replaces the list', () => {
    expect(read({ 'en.deny.txt': '# none yet\n' })).toEqual({ warnings: [expect.stringMatching(/has no words/)] });
    expect(() => read({ 'en.words.txt': '' })).toThrow(/en\.words\.txt is empty.*remove the file\.$/);
  });

  test('in the other language stops the start in one line', () => {
    expect(() => read({ 'en.deny.txt': 'чай\n' })).toThrow(/^.*en\.deny\.txt has no word.*one word a line\.$/);
  });

  test('that cannot be read stops the start, as does a missing folder', () => {
    const folder = folderWith({});
    mkdirSync(join(folder, 'en.deny.txt'));
    expect(() => loadDictionaries(folder)).toThrow(/en\.deny\.txt cannot be read/);
    expect(() => loadDictionaries(join(folder, 'nowhere'))).toThrow(/^PARLOR_WORDS_DIR: .*nowhere cannot be opened/);
  });
});

describe('the operator’s lists', () => {
  const load = (files) => openDictionaries(loadDictionaries(folderWith(files)));
  const shown = (dictionary, letters) => dictionary.wordsIn(letters, { tier: 'rare', minLength: 2 }).sort();

  test('allow adds words, deny takes them away and wins, and the rest stand', () => {
    const { ru } = load({
      'ru.allow.txt': 'зумер\nстолы\nскуф\nдом',
      'ru.deny.txt': 'скуф\nкошка\nдостопримечательность',
    });
    expect(['зумер', 'столы', 'дом'].map((word) => ru.lookUp(word).tier)).toEqual(['known', 'known', 'common']);
    expect(['скуф', 'кошка'].map((word) => ru.lookUp(word).reason)).toEqual(['denied', 'denied']);
    expect(ru.lookUp('кошками').baseForm).toBeUndefined();
    expect(shown(ru, 'кошка')).not.toContain('кошка');
    const sources = Array.from(ru.sources.wordCounts(2), (_, source) => ru.sources.spell(source));
    expect(sources).toContain('электричество');
    expect(sources).not.toContain('достопримечательность');
  });

  test('a replacement is the whole list, and the computer still shows nothing offensive from it', () => {
    const { en, ru } = load({ 'en.words.txt': 'pyx\nzorb\nshit\nfuckwittery', 'en.allow.txt': 'tea' });
    const verdicts = ['pyx', 'zorb', 'tea', 'fuckwittery', 'house'].map((word) => en.lookUp(word).tier);
    expect(verdicts).toEqual(['common', 'common', 'common', 'common', undefined]);
    expect(shown(en, 'pyxzorbshitfuckwitterya')).toEqual(['pyx', 'tea', 'zorb']);
    expect(ru.lookUp('стол').accepted).toBe(true);
  });

  test('a general dictionary as a replacement keeps the built-in tiers, and its unheard-of words are rare', () => {
    const common = [...builtIn.en.list()].filter(([, { tier }]) => tier === 'common').map(([word]) => word);
    const { en } = load({ 'en.words.txt': ['banter', 'zorb', ...common].join('\n') });
    expect(['house', 'banter', 'zorb'].map((word) => en.lookUp(word).tier)).toEqual(['common', 'known', 'rare']);
  });
});

describe('an added language', () => {
  const load = (files) => openDictionaries(loadDictionaries(folderWith(files)));
  const added = load({
    'es.words.txt': 'año\ncancion\nniño',
    'de.words.txt': 'Straße\nBär\nMasse\nMaße',
    'uk.words.txt': "їжак\nґанок\nм'яч\nкіт",
    'el.words.txt': 'λόγος\nσπίτι',
    'tr.words.txt': 'ılık\nİğne\nkır\nsis',
  });

  test.each([
    ['es', 'AÑO', 'año'],
    ['es', 'an\u0303o', 'año'],
    ['es', 'canción', 'cancion'],
    ['es', 'ano', null],
    ['de', 'STRASSE', 'straße'],
    ['de', 'STRAẞE', 'straße'],
    ['de', 'MASSE', 'masse'],
    ['de', 'bar', null],
    ['uk', 'ЇЖАК', 'їжак'],
    ['uk', 'м’яч', 'мяч'],
    ['uk', 'кiт', 'кіт'],
    ['uk', 'іжак', null],
    ['el', 'ΛΟΓΟΣ', 'λογοσ'],
    ['el', 'λόγος', 'λογοσ'],
    ['tr', 'ILIK', 'ılık'],
    ['tr', 'SİS', 'sis'],
    ['tr', 'iğne', 'iğne'],
    ['tr', 'kir', null],
    ['tr', 'SIS', null],
  ])('%s reads %s as %s', (language, typed, word) => {
    expect(added[language].lookUp(typed)).toMatchObject(word ? { word, accepted: true } : { accepted: false });
  });

  test('has the letters of its list, and suggests an accent that was left out', () => {
    expect(added.es.alphabet.inOrder().join('')).toBe('acinño');
    expect(added.es.lookUp('ano').suggestions).toEqual(['año']);
  });

  test.each([
    ['iı', 'tr', 'İI'],
    ['iß', 'de', 'Iẞ'],
    ['λόγος', 'el', 'ΛΟΓΟΣ'],
  ])('%s in %s is drawn as %s', (text, language, capitals) => expect(upperCase(text, language)).toBe(capitals));

  test.each([' ', '\t', ',', ';'])('is tiered by the counts that follow %j', (separator) => {
    const words = Array.from({ length: 13_000 }, (_, at) =>
      [...`${at + 10}`].map((digit) => 'abcdefghij'[digit]).join(''),
    );
    const lines = words.map((word, at) => word + separator + (20_000 - at)).reverse();
    const { xx } = load({ 'xx.words.txt': [...lines, 'zz'].join('\n') });
    expect([words[0], words.at(-1), 'zz'].map((word) => xx.lookUp(word).tier)).toEqual(['common', 'known', 'rare']);
  });

  test.each([
    [
      ['sol, 1200345', 'mar, 51234'],
      [1200345, 51234],
    ],
    [
      ['sol,"1,200,345"', 'mar,"51,234"'],
      [1200345, 51234],
    ],
    [
      ['sol;1.200.345', 'mar;51.234'],
      [1200345, 51234],
    ],
    [
      ['sol;40.120', 'mar;950'],
      [40120, 950],
    ],
    [
      ['sol;1 200 345;', 'mar;12,5'],
      [1200345, 12.5],
    ],
    [
      ['sol 1.2E+06', 'mar 51.234', 'r2d2'],
      [1200000, 51.234, 0],
    ],
  ])('has the counts %j read as %j', (lines, counts) => {
    expect(splitCounts(lines).map(({ count }) => count)).toEqual(counts);
  });

  test.each([
    ['palabra,frecuencia\ncasa,500\nperro,40', 1],
    ['Palabras\n\n"palabra";"frecuencia"\ncasa;500\nperro;40', 2],
    ['palabra\tfrecuencia\ttipo\ncasa\t500\tnombre\nperro\t40\tnombre', 1],
    ['rango,palabra,frecuencia,notas\n1,casa,500,\n2,perro,40,"ojo, raro"', 1],
    ['palabra,rango,frecuencia\ncasa,1,500\nperro,2,40', 1],
    ['palabra,frecuencia\ncasa,500\npalabra,frecuencia\nperro,40', 2],
    ['lista,datos\npalabra,frecuencia\ncasa,５００\nperro,40', 2],
    ['casa,500,house\nperro,40,dog', 0],
  ])('reads only the words and counts of the table %j', (table, headings) => {
    const warnings = [];
    const { words } = readWordsDir(folderWith({ 'es.words.txt': table }), builtInAlphabets, warnings).get('es')!;
    expect(Object.fromEntries(words!)).toEqual({ casa: 500, perro: 40 });
    expect(warnings).toEqual(Array(headings).fill(expect.stringMatching(/is skipped as a heading/)));
  });

  test.each([
    ['palabra,notas\ncasa,\nperro,', ['casa', 'perro']],
    ['palabra,tipo\ncasa,nombre\nperro,nombre', ['casa', 'perro']],
    ['casa,nombre\nperro,nombre\nsol,nombre', ['casa', 'perro', 'sol']],
    ['casa,9\nperro,7\nsol,4\nTotal,20', ['casa', 'perro', 'sol']],
    ['casa, casas\nsol, soles, solecito', ['casa', 'casas', 'sol', 'soles', 'solecito']],
    ['casa, casas, casita\nsol, soles', ['casa', 'casas', 'casita', 'sol', 'soles']],
  ])('tells a table’s words from its labels, in %j', (text, words) => {
    expect(read({ 'es.words.txt': text }).es.words).toEqual(words);
  });

  test.each([
    ['es', 'mierda', 'dime'],
    ['es-mx', 'putas', 'pasta'],
    ['de', 'Scheiße', 'Eis'],
    ['en-gb', 'fucking', 'king'],
  ])('%s takes %s, but never shows it', (language, crude, clean) => {
    const dictionary = load({ [`${language}.words.txt`]: `${crude}\n${clean}` })[language];
    expect(dictionary.lookUp(crude).accepted).toBe(true);
    const shown = dictionary.wordsIn((crude + clean).toLowerCase(), { tier: 'rare', minLength: 2 });
    expect(shown).toEqual([clean.toLowerCase()]);
  });

  test('takes allow and deny lists, which do nothing alone', () => {
    const { es } = load({ 'es.words.txt': 'sol\nlos', 'es.allow.txt': 'oso', 'es.deny.txt': 'SÓL' });
    expect(['oso', 'sol'].map((word) => es.lookUp(word).accepted)).toEqual([true, false]);
    expect(read({ 'es.deny.txt': 'sol' })).toEqual({ warnings: [expect.stringMatching(/no es\.words\.txt/)] });
  });

  test('stops the start if it has no alphabet', () => {
    const words = Array.from({ length: 300 }, (_, at) => String.fromCharCode(0x4e00 + at).repeat(2));
    expect(() => load({ 'zh.words.txt': words.join('\n') })).toThrow(/^zh\.words\.txt uses 300 letters/);
  });
});

test('a worker is handed the same memory, not a copy', async () => {
  const shared = loadDictionaries();
  const buffers = ({ words, russianForms }) => [words.en, words.ru, russianForms];
  const mark = `const { words, russianForms } = require('node:worker_threads').workerData;
    for (const bytes of [words.en, words.ru, russianForms]) bytes[0] = 255;`;
  expect(buffers(shared).map((bytes) => bytes[0])).not.toContain(255);
  await once(new Worker(mark, { eval: true, workerData: shared }), 'exit');
  expect(buffers(shared).map((bytes) => bytes[0])).toEqual([255, 255, 255]);
});
