#!/usr/bin/env node
import { CommanderError } from 'commander';
import { EXIT, messageOf, systemCode, UserError } from '../support/errors.js';
import { note } from './common/output.js';
import { program } from './program.js';

const DISK_REMEDIES: Record<string, string> = {
  ENOSPC: 'Free some space',
  EDQUOT: 'Free some space',
  EFBIG: 'Raise the limit on file size',
  EIO: 'Check the disk',
  EROFS: 'Choose a folder that can be written',
  EACCES: 'Check the permissions',
  // Windows gives these two for a file or folder that another program has open.
  EPERM: 'Check the permissions, and close any program that has it open',
  EBUSY: 'Close the program that has it open',
};
const PATH_FAULTS = ['ENOTDIR', 'EISDIR', 'EEXIST', 'ENOENT', 'ENAMETOOLONG'];

function exitCodeAfter(error: unknown): number {
  // Commander has already printed its help or its complaint.
  if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.done : EXIT.badInput;
  if (error instanceof UserError) {
    note(error.message);
    return error.exitCode;
  }
  const code = systemCode(error) ?? '';
  if (PATH_FAULTS.includes(code)) {
    note(`${messageOf(error)}. Check the path.`);
    return EXIT.badInput;
  }
  if (!(code in DISK_REMEDIES)) throw error;
  note(
    `The disk failed (${messageOf(error)}). ${DISK_REMEDIES[code]}, then run the same command again: nothing is lost.`,
  );
  return EXIT.outage;
}

// A reader such as `head` may close the pipe early, which Windows can report as EOF.
process.stdout.on('error', (error) =>
  process.exit(['EPIPE', 'EOF'].includes(systemCode(error) ?? '') ? process.exitCode : exitCodeAfter(error)),
);
// The work goes on when nobody reads its notes, and there is nowhere left to say so.
process.stderr.on('error', () => {});

try {
  await program.parseAsync();
} catch (error) {
  process.exitCode = exitCodeAfter(error);
}
