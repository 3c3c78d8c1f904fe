import { describe, expect, it } from 'vitest';
import { cellsOf, ENTER, ESCAPE, openApp } from './drive.js';
import { COPIED, CROWDED, DEPOSIT, LEAKY, ODD_TEXT, REPAIRED, sampleRun, TOO_SHORT } from './sample-run.js';

const familyOf = (id) => id.split('_')[1];

describe('the queue', () => {
  it('is the same two tasks of each family for every reviewer, and a larger sample holds them', async () => {
    const out = await sampleRun();
    const queue = (await openApp(out)).queue();
    expect(queue.map(familyOf).sort()).toEqual([
      'hp-freeze-card',
      'hp-freeze-card',
      'sq-close-deposit-early',
      'sq-close-deposit-early',
    ]);
    expect((await openApp(out, { reviewer: 'reviewer-b' })).queue()).toEqual(queue);
    const larger = (await openApp(out, { sample: 7 })).queue();
    expect(larger).toHaveLength(7);
    expect(larger).toEqual(expect.arrayContaining(queue));
  });

  it('puts a repaired task first, and says why', async () => {
    const app = await openApp(await sampleRun(), { family: 'close-deposit-early' });
    expect(app.queue()).toHaveLength(8);
    expect(app.queue()[0]).toBe(REPAIRED);
    expect(await app.press('z')).toContain('needed 1 repair');
  });

  it('is narrowed from inside by family, sample size, text and code', async () => {
    const app = await openApp(await sampleRun());
    await app.press('F', 'free', ENTER);
    expect(app.queue().map(familyOf)).toEqual(Array(8).fill('hp-freeze-card'));
    await app.press('S', '3', ENTER);
    expect(app.queue()).toHaveLength(3);
    await app.press(ESCAPE, '/', 'कृपया मेरा कार्ड', ENTER);
    expect(app.queue()).toEqual([ODD_TEXT]);
    expect(await app.press('/', 'no such words', ENTER)).toContain('Nothing matches');
    await app.press(ESCAPE, 'C', 'chain-sh', ENTER);
    expect(new Set(app.queue())).toEqual(new Set([TOO_SHORT]));
  });

  it('as a list says what each task opens with, and where that is cut', async () => {
    const app = await openApp(await sampleRun(), { search: CROWDED });
    expect(await app.press('l')).toMatch(/\n>· close-deposit-early +\d+ {2}\S.* …\n/);
  });

  it('holds as many tasks as were asked for, however many trials have put in doubt', async () => {
    const out = await sampleRun();
    const doubted = (await openApp(out, { sample: 16 })).queue().toReversed().slice(0, 12);
    const suspects = doubted.map((task_id) => ({ task_id, reason: 'No agent passed.', trials: [] }));
    const app = await openApp(out, { sample: 5, suspects });
    expect(app.queue()).toEqual((await openApp(out, { sample: 5 })).queue());
    expect(app.queue()).toHaveLength(5);
    expect(app.screen()).toContain('Trials have put 12 tasks in doubt. T shows that queue.');
    expect(await app.press('T')).toContain('[suspect]');
    expect(app.queue()).toEqual(doubted);
    expect(await app.press('\t')).toContain('[accepted]');
    expect(await app.press('\t', '\t', '\t', '\t')).toContain('[suspect]');
  });

  it('of suspects says why each is in doubt, and shows their transcripts on demand', async () => {
    const transcript = [
      { role: 'customer', text: 'Close it now.' },
      { role: 'agent', text: '', calls: [{ id: '1', name: 'close_deposit', arguments: '{}' }] },
    ];
    const trial = {
      agent: 'model-a',
      trial: 1,
      transcript,
      score: { faults: [{ message: 'It skipped the quote.' }], told_faults: [{ message: 'Never told the payout.' }] },
    };
    const suspects = [{ task_id: DEPOSIT, reason: 'No agent passed.', trials: [trial] }];
    const app = await openApp(await sampleRun(), { list: 'suspect', suspects });
    expect(app.queue()).toEqual([DEPOSIT]);
    expect(app.screen()).toContain('No agent passed.');
    expect(await app.press('t')).toMatch(
      /model-a.*skipped the quote.*Never told the payout.*customer: Close it now.*agent calls close_deposit/s,
    );
  });
});

describe('a task', () => {
  it('shows its script, reads and writes, and changes on 80x24, and its limits when unfolded', async () => {
    const app = await openApp(await sampleRun(), { search: DEPOSIT });
    expect(app.screen()).toMatch(/Opening .*Steps .*1 read +get_fd_details.*3 WRITE close_deposit/s);
    expect(app.screen()).toMatch(/Changes .*~ deposits\.FD\d+\.status ACTIVE → CLOSED/s);
    expect(await app.resize(80, 90)).toMatch(/Filters +none came close/);
    expect(await app.press('z')).toContain('chain passes on calls: 3, where the most allowed is 6');
    expect(app.screen()).toMatch(/grading passes on wrong conversations passed: 0 of \d+/);
  });

  it('that is unfolded scrolls as far as its last line, and back', async () => {
    const app = await openApp(await sampleRun(), { search: DEPOSIT });
    const top = await app.press('z');
    expect(top).toMatch(/Persona .*space: more/s);
    const end = await app.press('      ');
    expect(end).toContain('ways of starting within reach');
    expect(end).not.toContain('space: more');
    expect(await app.press('b')).toContain('space: more');
    expect(await app.press('bbbb')).toBe(top);
  });

  it('shows a reply on demand, and hides it again', async () => {
    const app = await openApp(await sampleRun(), { search: DEPOSIT });
    expect(app.screen()).not.toContain('net_payout');
    expect(await app.press('2')).toMatch(/reply 2.*net_payout/s);
    expect(await app.press('2')).not.toContain('net_payout');
  });

  it('that was rejected leads with its findings, and marks the words at fault', async () => {
    const app = await openApp(await sampleRun(), { list: 'rejected', search: `${LEAKY}.2` });
    expect(app.screen().split('\n')[2]).toMatch(/^✗ answer-leak/);
    expect(app.screen()).toContain('You want »toggle_card_freeze« to be used.');
  });

  it('that overlaps has the other task beside it', async () => {
    const app = await openApp(await sampleRun(), { list: 'rejected', code: 'overlap-text', search: COPIED });
    expect(app.screen()).toMatch(new RegExp(`test ${COPIED} +│ train tb_hp-freeze-card_0002`));
    expect(app.screen()).toMatch(/»Nobody should be able .*│ »Nobody should be able/);
  });

  it('that the drafter never produced shows why', async () => {
    const app = await openApp(await sampleRun(), { list: 'rejected', code: 'reply-truncated' });
    expect(app.screen()).toContain('The reply was cut.');
    expect(await app.press('e')).toContain('A later revision has replaced this draft');
  });

  it('on a wide screen stands beside the queue in two columns, whose rules stay in line beside Devanagari', async () => {
    const rows = (await (await openApp(await sampleRun(), { search: ODD_TEXT })).resize(160, 50)).split('\n');
    expect(rows.join('\n')).toMatch(/\n>· freeze-card.*│ Purpose .*│ Chain .*कृपया/s);
    const ruled = rows.filter((row) => row.split('│').length === 3);
    expect(new Set(ruled.map((row) => cellsOf(row.slice(0, row.lastIndexOf('│')))))).toEqual(new Set([96]));
  });

  it('has its control characters shown and never sent', async () => {
    const app = await openApp(await sampleRun(), { search: ODD_TEXT });
    expect(app.screen()).toContain('कृपया मेरा कार्ड फ्रीज़ कर दीजिए ␛[2J␛]0;title␇');
    expect(app.screen()).toMatch(/\\u009bA\s+\\u202eabc/);
    for (const control of ['\x1b[2J', '\x07', '\x9b', '\u202e']) expect(app.rawScreen()).not.toContain(control);
  });
});

it.each([
  [80, 24],
  [100, 40],
  [160, 50],
  [40, 10],
  [30, 8],
  [12, 4],
])('every page fills %ix%i and no more', async (columns, rows) => {
  const app = await openApp(await sampleRun(), { search: ODD_TEXT });
  await app.resize(columns, rows);
  for (const key of [ENTER, 'l', 'v', '?', 'F', ESCAPE, ESCAPE, 'R', ESCAPE, 'G', 'n', 'long '.repeat(90)]) {
    const lines = (await app.press(key)).split('\n');
    expect(lines).toHaveLength(rows);
    expect(lines.filter((line) => cellsOf(line) > columns)).toEqual([]);
  }
});
