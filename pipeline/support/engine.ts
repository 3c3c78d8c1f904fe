import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';

// A flag that changes what compiled code relies on, such as --always-sparkplug, can crash V8 if it is set while running.

/** Left alone, V8 lets the heap grow to four times what is live. The tighter it is, the more often it is swept. */
export function limitHeapGrowth(percent = 60): void {
  setFlagsFromString(`--heap-growing-percent=${percent}`);
}

/** A default run is over before its heap is worth sweeping, or most of its functions worth optimising. */
export function tuneForShortRun(): void {
  limitHeapGrowth(500);
  // Later versions have a cheaper compiler for such functions, and not all of these flags.
  if (!process.versions.node.startsWith('20.')) return;
  setFlagsFromString('--interrupt-budget=1000000 --max-inlined-bytecode-size-cumulative=100 --regexp-tier-up-ticks=0');
}

/** A full collection can hold up a key for 100 ms. So there is one now, which leaves room for a whole sitting. */
export function tuneForSitting(): void {
  limitHeapGrowth(1000);
  // A frame that is being drawn looks long-lived, and V8 would then put all later ones in the old generation.
  setFlagsFromString('--no-allocation-site-pretenuring --expose-gc');
  runInNewContext('gc()');
  // Otherwise V8 starts one after 100 seconds, however much room there is.
  setFlagsFromString('--no-incremental-marking');
}
