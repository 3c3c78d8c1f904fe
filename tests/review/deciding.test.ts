import { existsSync, mkdirSync, rmdirSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { readLines } from '../support/cli.js';
import { ENTER, ESCAPE, openApp } from './drive.js';
import { DEPOSIT, decisionsFile, LEAKY, ODD_TEXT, regenerate, sampleRun, shipped, TOO_SHORT } from './sample-run.js';

const saved = (out, reviewer = 'reviewer-a') => readLines(decisionsFile(out, reviewer));
const withOpening = (opening) => (text) => text.replace(/opening: .*/, `opening: ${opening}`);

describe('deciding', () => {
  it('saves each of several keys that arrive together against its own task', async () => {
    const out = await sampleRun();
    const app = await openApp(out);
    const [first, second, third] = app.queue();
    expect(await app.press('artoo vague\rnask a colleague\rf')).toContain('4/4 · 3 judged by reviewer-a');
    const stamp = {
      reviewer: 'reviewer-a',
      sampled: true,
      time: expect.any(String),
      content: expect.stringMatching(/^\w{16}$/),
    };
    expect(saved(out)).toMatchObject([
      { ...stamp, task_id: first, action: 'accept' },
      { ...stamp, task_id: second, action: 'reject', reason: 'too vague' },
      { ...stamp, task_id: third, action: 'note', text: 'ask a colleague' },
      { ...stamp, task_id: third, action: 'flag' },
    ]);
    expect((await openApp(out)).screen()).toContain('4/4 · 3 judged');
  });

  it('counts a decision as sampled only if the sample holds its task', async () => {
    const out = await sampleRun();
    const sample = (await openApp(out)).queue();
    await (await openApp(out, { family: 'freeze-card' })).press('aaaaaaaa');
    const sampled = saved(out).filter(({ sampled }) => sampled);
    expect(saved(out)).toHaveLength(8);
    expect(sampled.map(({ task_id }) => task_id).sort()).toEqual(sample.filter((id) => id.includes('freeze')).sort());
  });

  it('needs a reason to reject, and takes pasted text as text', async () => {
    const out = await sampleRun();
    const app = await openApp(out);
    expect(await app.press('r', ENTER)).toContain('Write a few words');
    await app.press(ESCAPE, '\x1b[200~a paste\x1b[201~');
    expect(existsSync(decisionsFile(out))).toBe(false);
    await app.press('r', '\x1b[200~one\rand two\x1b[201~', 'x', '\x7f', ENTER);
    expect(saved(out)).toMatchObject([{ reason: 'one and two' }]);
  });

  it('stays on the task, with the reason typed, when the decision cannot be saved', async () => {
    const out = await sampleRun();
    const app = await openApp(out);
    mkdirSync(decisionsFile(out), { recursive: true });
    expect(await app.press('r', 'too vague', ENTER)).toMatch(/1\/4 · 0 judged.*Reject because: too vague/s);
    rmdirSync(decisionsFile(out));
    expect(await app.press(ENTER)).toContain('2/4 · 1 judged');
  });

  it('undoes backwards through the sitting, and on a task undoes an earlier sitting', async () => {
    const out = await sampleRun();
    const app = await openApp(out);
    expect(await app.press('aaa', 'u')).toContain('3/4 · 2 judged');
    expect(await app.press('u')).toContain('2/4 · 1 judged');
    const later = await openApp(out);
    expect(await later.press('u')).toContain('no decision to undo');
    expect(await later.press('k', 'u')).toContain('1/4 · 0 judged');
  });

  it.each(['a', 'o'])('refuses %s on a draft that fails an acceptance filter', async (key) => {
    const out = await sampleRun();
    const app = await openApp(out, { list: 'rejected', search: `${TOO_SHORT}.2` });
    expect(await app.press(key)).toMatch(/Nobody can wave .*chain-short/);
    expect(existsSync(decisionsFile(out))).toBe(false);
  });

  it('overrules a fairness finding only with a reason, and shows it again after an undo', async () => {
    const out = await sampleRun();
    const app = await openApp(out, { list: 'rejected', search: `${LEAKY}.2` });
    expect(await app.press('a')).toContain('Overrule that with o');
    expect(await app.press('o', 'meant', ENTER)).toMatch(/awaits a place.*reviewer-a, of answer-leak: meant/s);
    await (await openApp(out, { search: ODD_TEXT })).press('rodd\r');
    await regenerate(out);
    expect(await (await openApp(out, { search: LEAKY })).press('u')).toContain('✗ answer-leak');
  });
});

describe('editing', () => {
  it('puts the new version through the filters at once, and into the next dataset', async () => {
    const out = await sampleRun();
    const edits = [withOpening('My aim is close_deposit.'), withOpening('My deposit has to go today.')];
    const app = await openApp(out, { search: DEPOSIT, edits });
    expect(await app.press('e')).toMatch(/»close_deposit«.*Edited, but it fails answer-leak/s);
    expect(await app.press('e')).toMatch(/edited by reviewer-a.*has to go today.*passes every filter/s);
    await regenerate(out);
    expect(shipped(out)).toContainEqual(
      expect.objectContaining({ id: DEPOSIT, opening: 'My deposit has to go today.' }),
    );
  });

  it('judges the new version against the other tasks too', async () => {
    const out = await sampleRun();
    const { opening } = shipped(out).find(({ id }) => id === 'tb_hp-freeze-card_0002');
    const app = await openApp(out, { search: DEPOSIT, edits: [withOpening(opening)] });
    expect(await app.press('e', 'a')).toMatch(/Nobody can wave .*opening-duplicate/);
  });

  it('names the line of a mistake, and keeps the text for another go', async () => {
    const out = await sampleRun();
    const edits = [
      (text) => withOpening('Kept for later.')(text).replace('compare_args', 'compare_arg'),
      (text) => text.replace('compare_arg:', 'compare_args:'),
    ];
    const app = await openApp(out, { search: DEPOSIT, edits });
    expect(await app.press('e')).toMatch(/task\.yaml:\d+:\d+: chain\[0\]\.compare_arg: unknown key/);
    expect(await app.press('e')).toContain('Kept for later.');
  });

  it.each([(text) => text, () => ''])('saves nothing for a file left as it was, or emptied', async (edit) => {
    const out = await sampleRun();
    expect(await (await openApp(out, { edits: [edit] })).press('e')).toContain('Nothing was changed.');
    expect(existsSync(decisionsFile(out))).toBe(false);
  });
});

describe('two reviewers at once', () => {
  it('write a file each, and see their disagreement until it is settled', async () => {
    const out = await sampleRun();
    const [a, b] = [await openApp(out), await openApp(out, { reviewer: 'reviewer-b' })];
    const [first] = a.queue();
    await b.press('rtoo easy\r');
    expect(await a.press('a')).toContain('the rejection by reviewer-b wins');
    expect([saved(out), saved(out, 'reviewer-b')]).toMatchObject([[{ action: 'accept' }], [{ action: 'reject' }]]);
    expect(await a.press('av')).toMatch(/50%, 95% interval 9\.5% to 90\.5% \(1 of 2/);
    expect(a.screen().replace(/\s+/g, ' ')).toContain(`${first}: reviewer-a accepts, reviewer-b rejects (too easy)`);
    await b.press('\t', '\t', '\t');
    expect(b.queue()).toEqual([first]);
    await b.press('a');
    expect(await a.press('v', 'v')).toContain('Disputes none');
  });
});
