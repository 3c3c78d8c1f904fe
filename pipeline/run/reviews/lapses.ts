import { InputError } from '../../support/errors.js';
import { fingerprint } from '../../support/hash.js';
import { own } from '../../support/json.js';
import { plural } from '../../support/text.js';
import { forecast } from '../loop/forecast.js';
import type { Run } from '../run.js';
import type { NextRun } from '../store/next-run.js';
import type { Decision } from './decisions.js';

const IDS_SHOWN = 3;

/** The decisions that hold in the one run, and those of them that hold for no draft of the other. */
export function decisionsAcross(before: Run, after: Run): { standing: Decision[]; lapsed: Decision[] } {
  const standingIn = ({ reviews, entries }: Run) => reviews.standingOn(entries.map(({ draft }) => draft));
  const kept = new Set(standingIn(after).map(fingerprint));
  const standing = standingIn(before);
  // A rejection goes on keeping its task out, though it has nothing to keep out in a bank of other customers.
  const isSameDraw = before.settings.seed === after.settings.seed && before.settings.scale === after.settings.scale;
  const lapsed = standing.filter((made) => !kept.has(fingerprint(made)) && !(made.action === 'reject' && isSameDraw));
  return { standing, lapsed };
}

function tasksText(decisions: readonly Decision[]): string {
  const ids = [...new Set(decisions.map(({ task_id }) => task_id))];
  return ids.slice(0, IDS_SHOWN).join(', ') + (ids.length > IDS_SHOWN ? ` and ${ids.length - IDS_SHOWN} more` : '');
}

/** Says which decisions a change of the inputs will cost. A change of the whole bank needs `--yes` for that. */
export async function guardDecisions(next: NextRun, notify: (notice: string) => void): Promise<void> {
  const { stored, bankChanges, settings, files } = next;
  if (!stored || next.folder.decisions.read().length === 0) return;
  const { continuity, hashes } = stored.header;
  const isKept = ([id, hash]: [string, string]) => {
    const edition = own(continuity.families, id)?.edition;
    if (edition) return edition === own(files.continuity.families, id)?.edition;
    return bankChanges.length === 0 && hash === own(files.hashes.families, id);
  };
  if (Object.entries(hashes.families).every(isKept)) return;
  const after = next.open('in memory');
  await forecast(after, stored.run());
  const { lapsed } = decisionsAcross(stored.run(), after);
  if (lapsed.length === 0) return;
  const count = plural(lapsed.length, 'review decision');
  const comfort = 'Lapsed decisions are kept, and count again if the change is taken back.';
  if (bankChanges.length > 0 && !settings.yes) {
    throw new InputError(
      `With the change to ${bankChanges.join(' and ')}, ${count} would lapse. Nothing was written. Add --yes to go on, or choose another --out. ${comfort}`,
    );
  }
  notify(`${count} lapsed, since what the reviewer saw has changed: ${tasksText(lapsed)}. ${comfort}`);
}
