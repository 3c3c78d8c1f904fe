import { setFlagsFromString } from 'node:v8';

/** Left alone, V8 lets the heap grow to four times what is live. The tighter it is, the more often it is swept. */
export function limitHeapGrowth(percent = 60): void {
  setFlagsFromString(`--heap-growing-percent=${percent}`);
}

/**
 * Node 20 optimises thousands of functions that a run is soon done with, on the core that judging needs.
 * Later versions have a cheaper compiler for those, and not this flag. Only a threshold is safe to set while running:
 * a flag that changes how code is compiled, such as --always-sparkplug, can crash V8.
 */
export function optimiseOnlyHotCode(): void {
  if (process.versions.node.startsWith('20.')) setFlagsFromString('--interrupt-budget=1000000');
}
