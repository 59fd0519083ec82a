import fc from 'fast-check';
import { markup } from '../../src/core/chat/platforms/markup.js';
import { PLATFORMS } from '../../src/core/chat/platforms/platforms.js';
import { joined, quoted, styled } from '../../src/core/render/rich-text.js';

const shown = (name, format) => markup(quoted(name), PLATFORMS[format], 1000).replaceAll('\u200b', '·');

test.each([
  ['telegram', '<b>&amp;', '&lt;b&gt;&amp;amp;'],
  ['telegram', '@everyone /resign t.me', '@·everyone /·resign t.·me'],
  ['telegram', '*x*', '*x*'],
  ['discord', '@everyone <@1>', '@·everyone \\<@·1\\>'],
  ['discord', '*x* ||y|| [a](b) `c` \\', '\\*x\\* \\|\\|y\\|\\| \\[a\\](b) \\`c\\` \\\\'],
  ['discord', '# Big', '\\# Big'],
  ['discord', '1. First', '1\\. First'],
  ['discord', 'https://a.io', 'https:·/·/·a.·io'],
  ['slack', '<!channel> & @here', '&lt;!channel&gt; &amp; @·here'],
  ['slack', '*x* _y_ ~z~ john_doe', '∗x∗ ＿y＿ ∼z∼ john_doe'],
  ['plain', '<b>@everyone *x*', '<b>@everyone *x*'],
])('on %s the name %s stays text', (format, name, expected) => {
  expect(shown(name, format)).toBe(expected);
});

test('on Slack, bold text is kept clear of Chinese punctuation', () => {
  const text = joined(['轮到', styled('小明', 'bold'), '。 Or ', styled('Ann', 'bold'), '.']);
  expect(markup(text, PLATFORMS.slack, 1000)).toBe('轮到 *小明* 。 Or *Ann*.');
});

test.each([
  ['telegram', 'Go: https://a.io/#token=_a_-b'],
  ['discord', 'Go: <https://a.io/#token=_a_-b>'],
  ['slack', 'Go: <https://a.io/#token=_a_-b>'],
])("on %s the service's own link stays whole", (format, expected) => {
  expect(markup(styled('Go: https://a.io/#token=_a_-b'), PLATFORMS[format], 1000)).toBe(expected);
});

test('a long message loses the ends of its names before anything else', () => {
  const text = joined([styled(quoted('&'.repeat(64)), 'bold'), ' wins!']);
  expect(markup(text, PLATFORMS.telegram, 200)).toBe(`<b>${'&amp;'.repeat(23)}…</b> wins!`);
});

test('whatever is cut, the markup is whole and within the limit', () => {
  const words = fc.string({ unit: fc.constantFrom(...'a &<>*\\😀'), maxLength: 60 });
  const spans = fc.array(fc.record({ text: words, style: fc.constantFrom('bold', undefined) }), { maxLength: 8 });
  fc.assert(
    fc.property(spans, fc.integer({ min: 1, max: 200 }), (text: any, limit) => {
      const html = markup(text, PLATFORMS.telegram, limit);
      expect(html.length).toBeLessThanOrEqual(limit);
      expect(html.replace(/&(amp|lt|gt);/g, '').replace(/<b>[^<>]*<\/b>/g, '')).not.toMatch(/[&<>\p{Cs}]/u);
      expect(markup(text, PLATFORMS.discord, limit).length).toBeLessThanOrEqual(limit);
    }),
    { seed: 6, numRuns: 300 },
  );
});
