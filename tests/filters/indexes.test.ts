import fc from 'fast-check';
import { expect, it } from 'vitest';
import { numbering, Triples } from '../../pipeline/filters/text/numbers.js';
import { waysOf } from '../../pipeline/filters/text/openings.js';
import { PieceIndex } from '../../pipeline/filters/text/piece-index.js';
import { WayIndex } from '../../pipeline/filters/text/way-index.js';
import { Random } from '../../pipeline/support/random.js';

it('finds the ways of starting that comparing with every first head would', () => {
  const word = fc.constantFrom('my', 'card', 'cart', 'i', 'want', 'wont', '#', 'मेरा');
  const head = fc.array(word, { maxLength: 6 }).map((words) => words.join(' '));
  const agrees = (heads, limit) => {
    const index = new WayIndex(limit);
    const found = heads.map((one) => [index.wayOf(one), index.add(one)]);
    expect(found).toEqual(waysOf(heads, limit).map((way) => [way, way]));
  };
  const heads = fc.array(head, { maxLength: 60, size: 'max' });
  fc.assert(fc.property(heads, fc.constantFrom(0.4, 0.7, 0.75, 0.8, 0.9, 1), agrees), { seed: 3, numRuns: 200 });
});

it('finds each holder of a piece once, the earliest first, however many there are', () => {
  const random = new Random('pieces');
  const texts = Array.from({ length: 600 }, () =>
    Int32Array.from({ length: 8 }, () => random.int(0, random.int(0, 300))),
  );
  const index = new PieceIndex();
  for (const text of texts) index.add(text);
  for (let piece = 0; piece <= 301; piece++) {
    const found = [];
    index.search(Int32Array.of(piece), 1, (...one) => found.push(one));
    expect(found).toEqual(texts.flatMap((text, at) => (text.includes(piece) ? [[at, 1]] : [])));
  }
});

it('numbers triples as a map would, while its table grows', () => {
  const random = new Random('triples');
  const all = Array.from({ length: 5000 }, () => [random.int(0, 15), random.int(0, 15), random.int(0, 15)]);
  const [triples, numberOf] = [new Triples(), numbering()];
  expect(all.map(([a, b, c]) => triples.numberOf(a, b, c))).toEqual(all.map((triple) => numberOf(triple.join())));
});
