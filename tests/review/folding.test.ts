import fc from 'fast-check';
import { renderToString } from 'ink';
import { createElement } from 'react';
import { expect, it } from 'vitest';
import { Words } from '../../pipeline/review/components/words.js';
import { cutTo } from '../../pipeline/review/sections/cut.js';
import { filtersSection } from '../../pipeline/review/sections/filters.js';
import { span } from '../../pipeline/review/spans.js';
import { asShown, cellsOf, openApp } from './drive.js';
import { CROWDED, HINDI, sampleRun } from './sample-run.js';

it('a task that is too long keeps its case, derivation and chain on 80x24, and says where it is cut', async () => {
  const screen = (await openApp(await sampleRun(), { search: CROWDED })).screen();
  expect(screen).toMatch(/Case +in-a-hurry.*Steps .* …\n.*\(\+1\)\n.*3 WRITE close_deposit.*Changes /s);
  expect(screen).toMatch(/Derived +• the bonus: 2320, by 12 sections…\n +• the rebate: 440, by 12 sections…/);
  expect(screen).not.toContain('space: more');
});

it('unfolded, it has every section of its derivation', async () => {
  const app = await openApp(await sampleRun(), { search: CROWDED });
  await app.resize(80, 160);
  const screen = await app.press('z');
  expect(screen).toMatch(/\* Circular 12, in circulars\.md, adds ₹12\n +· Circular 13, /);
  expect(screen.match(/Circular \d+/g)).toHaveLength(60);
});

it.each([57, 80, 160])('Hindi wraps within %i columns, and loses no letter', async (columns) => {
  const app = await openApp(await sampleRun(), { search: CROWDED });
  const screen = await app.resize(columns, 120);
  expect(screen.split('\n').filter((line) => cellsOf(line) > columns)).toEqual([]);
  const lettersOf = (text) => text.match(/\p{Script=Devanagari}/gu).join('');
  expect(lettersOf(screen)).toBe(lettersOf(HINDI.repeat(8)));
});

const linesOf = (text, width) =>
  asShown(renderToString(createElement(Words, { text }), { columns: width })).split('\n');

it('a long word stays whole where its tone changes', () => {
  const text = [span('accounts.SB4458503439.available_balance', 'key'), span(': 138474.24 → 95474.24')];
  expect(linesOf(text, 51).join('\n')).toMatch(/^accounts\S+balance:\s+138474.24/);
});

it('the line after a full one starts with no space', () => {
  expect(linesOf([span('a full one and more', 'strong')], 10)).toEqual(['a full one', 'and more']);
});

it('a paragraph of a million letters is shown in part', () => {
  const lines = linesOf([span('word '.repeat(200_000))], 100);
  expect([lines.length, lines.at(-1)]).toEqual([201, '…']);
});

it('a paragraph that is cut keeps to its room, starts as it did, and says if words are lost', () => {
  const word = fc.constantFrom('a', 'the', 'deposit', '₹1,50,000', '口座', 'x'.repeat(45), ...HINDI.split(' '));
  const words = fc.array(word, { minLength: 1, maxLength: 40 });
  const [width, lines] = [fc.integer({ min: 13, max: 70 }), fc.integer({ min: 1, max: 4 })];
  const holds = (words, width, lines, more) => {
    const text = words.map((one, at) => span(at > 0 ? ` ${one}` : one, at % 3 ? undefined : 'key'));
    const shown = linesOf(cutTo(text, width, lines, more), width);
    expect(shown.slice(lines)).toEqual([]);
    expect(shown.filter((line) => cellsOf(line) > width)).toEqual([]);
    const [all, letters] = [words.join('').normalize(), shown.join('').replaceAll(' ', '')];
    const kept = letters.split(/[…(]/)[0];
    expect(letters).toBe(`${all.slice(0, kept.length)}${kept === all ? '' : '…'}${more}`);
  };
  fc.assert(fc.property(words, width, lines, fc.constantFrom('', '(+12)'), holds), { seed: 5, numRuns: 500 });
});

it('only the filters that came close are named, in words', () => {
  const measures = [
    { filter: 'chain', name: 'calls', value: 6, limit: 6, bound: 'at most' },
    { filter: 'policy', name: 'rules broken', value: 0, limit: 0, bound: 'at most', of: 3 },
    { filter: 'openings', name: 'share', value: 0.1, limit: 0.4, bound: 'at most' },
    { filter: 'overlap', name: 'nearest script', value: 0.72, limit: 0.8, bound: 'under' },
  ];
  expect(filtersSection(measures, false).rows.map((row) => row.text.map(({ text }) => text).join(''))).toEqual([
    'chain came close on calls: 6, where the most allowed is 6',
    'overlap came close on nearest script: 72%, where it fails from 80%',
  ]);
});
