import fc from 'fast-check';
import { expect, test } from 'vitest';
import { addDays } from '../../pipeline/support/dates.js';
import { figuresIn } from '../../pipeline/text/figures.js';
import { faultsIn } from './scenes.js';

const SMALL = `zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen
  seventeen eighteen nineteen`.split(/\s+/);
const TENS = '. . twenty thirty forty fifty sixty seventy eighty ninety'.split(' ');
const SCALES = [
  [1e7, 'crore'],
  [1e5, 'lakh'],
  [1e3, 'thousand'],
  [100, 'hundred'],
];

function inWords(number) {
  const [size, name] = SCALES.find(([least]) => number >= least) ?? [];
  if (size) return `${inWords(Math.floor(number / size))} ${name}${number % size ? ` ${inWords(number % size)}` : ''}`;
  return SMALL[number] ?? TENS[Math.floor(number / 10)] + (number % 10 ? `-${SMALL[number % 10]}` : '');
}

const grouped = (locale) => new Intl.NumberFormat(locale, { minimumFractionDigits: 2 });
const [indian, western, devanagari] = ['en-IN', 'en-US', 'hi-u-nu-deva'].map(grouped);
const AMOUNTS = [
  (amount) => `₹${indian.format(amount)}`,
  (amount) => `INR ${western.format(amount)}`,
  (amount) => `Rs.${amount}/-`,
  (amount) => `${devanagari.format(amount)} रुपये`,
  (amount) => `${Math.round(amount)} rupaye`,
  (amount) => `${inWords(Math.floor(amount))} rupees`,
];
const DATES = [
  ...[
    ['en-GB', 'long'],
    ['en-US', 'long'],
    ['en-US', 'medium'],
    ['en-GB', 'short'],
    ['de', 'medium'],
    ['hi', 'long'],
    ['en-IN', 'full'],
  ].map(([locale, dateStyle]) => {
    const format = new Intl.DateTimeFormat(locale, { dateStyle, timeZone: 'UTC' });
    return (date) => format.format(Date.parse(date));
  }),
  (date) => date,
];
const RATES = [(rate) => `${rate}%`, (rate) => `${rate.toFixed(2)} per cent p.a.`, (rate) => `${rate} प्रतिशत`];
const FRAMES = [
  (value) => `It comes to **${value}**, as of now.`,
  (value) => `| Item | Value |\n|---|---|\n| SB4410029931 | ${value} |`,
  (value) => `1. Aapke liye: ${value} hai\n2. Aur kuch?`,
  (value) => `आपके लिए यह ${value} है।`,
];

const paise = fc.integer({ min: 200, max: 9_999_999_999 });
const KINDS = {
  amount: [paise.map((count) => count / 100), AMOUNTS, (a, b) => Math.abs(a - b) > 2],
  date: [fc.integer({ min: -4000, max: 4000 }).map((days) => addDays('2026-07-16', days)), DATES, (a, b) => a !== b],
  rate: [fc.integer({ min: 1, max: 3000 }).map((points) => points / 100), RATES, (a, b) => a !== b],
};

test.each(Object.keys(KINDS))('any %s, in any spelling and frame, tells itself and no other', (kind) => {
  const [values, spellings, differ] = KINDS[kind];
  const property = fc.property(
    values,
    values,
    fc.constantFrom(...spellings),
    fc.constantFrom(...FRAMES),
    (value, other, spell, frame) => {
      fc.pre(differ(value, other));
      const faultsFor = (owed) => faultsIn([{ what: 'it', [kind]: owed }], [{ a: frame(spell(value)) }]);
      expect(faultsFor(value)).toEqual([]);
      expect(faultsFor(other)).toHaveLength(1);
    },
  );
  fc.assert(property, { seed: 7, numRuns: 400 });
});

const PIECES =
  `₹ Rs. 1 0 29 31 2026 9999 1,50,000 .5 % / - | ** " { } : , . \n lakh लाख डेढ़ May फ़रवरी first twenty point not nahi or
  blocked balance SR- 12345678 k Cr İ 😀 days ago`.split(/ +/);
const noise = fc.array(fc.constantFrom(...PIECES, ' ', ' ', ' '), { maxLength: 60 }).map((pieces) => pieces.join(''));

test('any text is read without an error, into figures that stand in order inside it', () => {
  const tell = [
    { amount: 150000 },
    { date: '2026-05-29' },
    { rate: 0.5 },
    { number: 1 },
    { id: 'SR-12345678' },
    { any_of: ['blocked'] },
  ];
  const property = fc.property(noise, noise, (text, other) => {
    const places = figuresIn(text).map(({ at, excerpt }) => [at, at + excerpt.length]);
    expect(places.filter(([from, to], at) => to > text.length || from < (places[at - 1]?.[0] ?? 0))).toEqual([]);
    const turns = [{ customer: other }, { a: text }, { call: ['get_gold_rate', {}, other] }, { b: other }];
    faultsIn(
      tell.map((fact) => ({ what: 'the balance due', ...fact })),
      turns,
    );
  });
  fc.assert(property, { seed: 7, numRuns: 400 });
});
