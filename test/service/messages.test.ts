import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { BUILT_IN_GAMES } from '../../src/games/built-in.js';
import { speakerOf } from '../../src/core/render/messages/speaker.js';
import { loadMessages } from '../../src/core/service/messages.js';

function load(files: Record<string, string | Buffer | object>, modules: any = BUILT_IN_GAMES) {
  const dir = mkdtempSync(join(tmpdir(), 'parlor-messages-'));
  try {
    for (const [name, content] of Object.entries(files)) {
      const isRaw = typeof content === 'string' || Buffer.isBuffer(content);
      writeFileSync(join(dir, name), isRaw ? content : JSON.stringify(content));
    }
    return loadMessages({ modules }, dir);
  } finally {
    rmSync(dir, { recursive: true });
  }
}

test('a file adds a language or rewords one, and English fills the gaps', () => {
  const messages = load({
    'es.json': { 'status.turn': 'Juega {name}.', 'gomoku.commands': 'cinco', 'command.resign': 'rendirse, hint' },
    'en.json': { 'result.draw': 'Nobody wins.', 'command.resign': 'surrender' },
    '.DS_Store': 'x',
    '._es.json': 'x',
    'notes.txt': 'x',
  });
  const spanish = messages.speakerFor('es-MX');
  expect([spanish.text('status.turn', { name: 'Ana' }), spanish.text('result.draw')]).toEqual([
    'Juega Ana.',
    'Nobody wins.',
  ]);
  expect(messages.speakerFor('ru').text('result.draw')).toBe('Ничья.');
  expect(messages.locales.map(({ name }) => name)).toEqual(['English', 'Русский', '中文', 'Español']);
  expect(messages.gameNamed('CINCO')).toBe('gomoku');
  const commands = ['rendirse', 'surrender', 'resign', 'hint'].map(messages.lookUp('command.'));
  expect(commands).toEqual(['resign', 'resign', 'resign', 'hint']);
});

test('a region falls back on its language, and an English message keeps English plurals', () => {
  const messages = load({ 'zh_TW.json': { 'result.draw': '和局。' }, 'ja.json': {}, 'pt-BR.json': {} });
  for (const speakerFor of [(tag) => messages.speakerFor(tag), (tag) => speakerOf(messages.tableOf(tag))]) {
    expect(['result.draw', 'seat.open'].map((key) => speakerFor('zh-TW').text(key))).toEqual(['和局。', '空位']);
    expect(speakerFor('ja').text('list.count', { count: 1 })).toBe('1 word');
    expect(speakerFor('pt').locale).toBe('pt-BR');
  }
});

test.each(['en', 'ru', 'zh'])('all of %s, as it is printed, is a good file', (locale) => {
  const { messages: table } = load({}).tableOf(locale);
  expect(load({ 'eo.json': table }).tableOf('eo')).toMatchObject({ messages: table, untranslated: [] });
});

test('a file with a byte-order mark is read', () => {
  const content = Buffer.from('\ufeff{"seat.open": "Vacío"}\r\n');
  expect(load({ 'es.json': content }).speakerFor('es').text('seat.open')).toBe('Vacío');
});

test.each([
  ['{\n"seat.open": "a"\n"or": "b"}', /es\.json: it is not JSON on line 3, after "seat.open"/],
  ['', /es\.json: it is not JSON/],
  ['["a"]', /one JSON object/],
  ['null', /one JSON object/],
  ['{"or": "a", "or": "b"}', /"or" is there twice/],
  [Buffer.from('{"seat.open": "Vacío"}', 'latin1'), /saved as UTF-8/],
  [Buffer.from('\ufeff{"seat.open": "Vacío"}', 'utf16le'), /saved as UTF-8/],
  [{ status: { turn: 'x' } }, /"status" must be a string/],
  [{ 'status.turn': 'Juega {name' }, /"status.turn" is not an ICU message/],
  [{ 'list.count': '{count, plural, one {#}}' }, /"list.count" is not an ICU message \(missing other clause\)/],
  [{ 'status.turn': 'Juega {nombre}' }, /"status.turn" has no argument {nombre}. It has {name}\./],
  [{ 'status.turn': '{name, date}' }, /"status.turn" .*date/],
  [{ 'status.trun': 'x' }, /"status.trun" is not a key. Did you mean "status.turn"\?/],
  ['{"__proto__": "x"}', /"__proto__" is not a key/],
  [{ 'seat.open': 'a\u0000' }, /"seat.open" has a control character/],
  [{ 'seat.open': ' ' }, /"seat.open" is empty/],
  [{ 'seat.open': 'x'.repeat(4001) }, /"seat.open" is longer/],
])('a broken file is refused in one line: %#', (content, expected) => {
  expect(() => load({ 'es.json': content })).toThrow(expected);
  expect(() => load({ 'es.json': content })).toThrow(/^.*$/);
});

test("a file's name, a missing folder and a game's broken message are refused too", () => {
  expect(() => load({ 'spanish.json': {} })).toThrow(/"spanish" is not a language tag/);
  expect(() => loadMessages({ modules: [] }, '/no/such/folder')).toThrow(/no such file or directory/);
  expect(() => load({}, [{ type: 'nim', messages: { en: { rules: '{' } } }])).toThrow(/nim.*"rules" is not an ICU/);
});
