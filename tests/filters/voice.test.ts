import { expect, it } from 'vitest';
import { readScript } from '../../pipeline/filters/grounding/reading.js';

const stepsAsRead = (reason: string, step: string) =>
  readScript({ persona: '', reason, opening: null, facts: [], unknown: [], steps: [step] })
    .sentences.filter(({ part }) => part === 'steps')
    .map(({ text }) => text)
    .join(' ');

it.each([
  ['I need cash.', "I ask for my balance. I'm not closing it.", 'You ask for your balance. You are not closing it.'],
  ['I need cash.', 'When they ask, I say "I agree. I do."', 'When the assistant asks, you say "I agree. I do."'],
  ['She needs cash.', 'She checks her balance and confirms.', 'You check your balance and confirm.'],
  ['The caller needs cash.', 'He has his card frozen for her.', 'You have your card frozen for her.'],
  ['You need cash.', 'Say that she has her own card.', 'Say that she has her own card.'],
  ['Cash is short.', 'Tell your sister that she has it.', 'Tell your sister that she has it.'],
])('after "%s", reads "%s" as spoken to the customer', (reason, step, read) => {
  expect(stepsAsRead(reason, step)).toBe(read);
});
