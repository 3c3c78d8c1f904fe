import { setFlagsFromString } from 'node:v8';

/** Left alone, V8 lets the heap grow to four times what is live. The tighter it is, the more often it is swept. */
export function limitHeapGrowth(percent = 60): void {
  setFlagsFromString(`--heap-growing-percent=${percent}`);
}

const FOR_A_SHORT_RUN = [
  // Nearly every function and pattern is used a thousand times, so interpreting it first is a waste.
  '--always-sparkplug',
  '--no-lazy-feedback-allocation',
  '--no-regexp-tier-up',
  // Few are used often enough to repay the optimiser, which takes the core that judging needs.
  '--interrupt-budget=500000',
  '--max-inlined-bytecode-size-cumulative=200',
  // The young generation would get to this size anyway, a sweep at a time.
  '--min-semi-space-size=16',
  '--semi-space-growth-factor=16',
];

/** Later versions of Node have other flags, and a cheaper compiler for code that is only warm. */
export function tuneForGenerating(): void {
  if (process.versions.node.startsWith('20.')) setFlagsFromString(FOR_A_SHORT_RUN.join(' '));
}
