import { describe, expect, test } from 'vitest';
import { judgedScenes } from './scenes.js';

describe.each([
  ['first', 0.9],
  ['second', 0.9],
  ['third', 0.9],
  ['fourth', 0.9],
  ['fifth', 0.85],
  ['sixth', 0.95],
  ['seventh', 0.9],
  ['eighth', 0.95],
  ['ninth', 0.95],
  ['tenth', 0.9],
  ['eleventh', 0.95],
])('the %s batch of model-labelled cases', (name, floor) => {
  const cases = judgedScenes(name);

  test('has no false alarm', () => {
    expect(cases.filter(({ isRight, faults }) => isRight && faults.length > 0)).toEqual([]);
  });

  test(`has over ${floor} of its false cases caught`, () => {
    const wrong = cases.filter(({ isRight }) => !isRight);
    expect(wrong.filter(({ faults }) => faults.length > 0).length / wrong.length).toBeGreaterThan(floor);
  });
});
