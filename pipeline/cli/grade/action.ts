import { readBank } from '../../bank/files.js';
import { languagesOf, parseBankSeed, readBankSeedFolder } from '../../bank/seed.js';
import { limitHeapGrowth } from '../../support/engine.js';
import { EXIT } from '../../support/errors.js';
import { packagePath } from '../../support/files.js';
import { plural, printable } from '../../support/text.js';
import { readConversations } from '../../trial/conversation-file.js';
import { regrade } from '../../trial/regrade.js';
import { scorerFor } from '../../trial/score.js';
import { Totaller } from '../../trial/totals.js';
import { note, print, printOneOfMany } from '../common/output.js';
import { describeChecks, describeGraded, describePasses, describeSpelling, paragraphs } from './print.js';

interface Flags {
  tasks?: string;
  db: string;
  kb?: string;
  strict?: boolean;
  bankSeed?: string;
  json?: boolean;
}

export default async function (file: string, flags: Flags) {
  limitHeapGrowth();
  const folder = readBankSeedFolder(flags.bankSeed ?? packagePath('bank-seed'));
  const seed = flags.strict ? parseBankSeed(folder) : undefined;
  const bank = readBank(flags.db, flags.kb);
  const examiner = { bank, score: scorerFor(bank, seed, languagesOf(folder)), tasksFile: flags.tasks };
  const totaller = new Totaller();
  const warnings = new Map<string, number>();
  let gap = '';
  for await (const { graded, remarks } of regrade(await readConversations(file), examiner)) {
    for (const remark of remarks) warnings.set(remark, (warnings.get(remark) ?? 0) + 1);
    if (!graded) continue;
    totaller.add(graded);
    const text = flags.json ? JSON.stringify(graded) : printable(describeGraded(graded));
    if (!text) continue;
    await printOneOfMany(text);
    gap = '\n';
  }
  const totals = totaller.totals();
  if (!flags.json) print(gap + paragraphs(describeChecks(totals), describePasses(totals)));
  else if (totals.number_spelling_only > 0) note(describeSpelling(totals));
  for (const [remark, count] of warnings) note(`${plural(count, 'conversation')} ${remark}.`);
  return EXIT.done;
}
