import fs, { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { dirname, join } from 'node:path';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { recoverDataset, writeDataset } from '../../pipeline/emit/write.js';
import { sha256 } from '../../pipeline/support/hash.js';
import { tempFolder } from '../support/cli.js';
import { generateIn, smallProject, snapshot } from '../support/small-run.js';

function listed(files) {
  const hashes = Object.fromEntries(Object.entries(files).map(([path, text]) => [path, sha256(text)]));
  return { ...files, 'manifest.json': JSON.stringify({ generator: 'taubank', format: 1, files: hashes }) };
}
const OLD = listed({ 'README.md': 'old', 'splits/base.jsonl': 'old', 'kb/gone.md': 'old' });
const NEW = listed({ 'README.md': 'new', 'splits/base.jsonl': 'new' });
const STRANGERS = {
  'simulations/a/results.json': 'results',
  '.git/HEAD': 'main',
  'splits/mine.jsonl': 'mine',
  'kb/mine.md': 'mine',
};

function put(folder, files) {
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  return folder;
}
const outWith = (files) => dirname(put(join(tempFolder(), 'dataset'), files));
const textsIn = (folder) =>
  Object.fromEntries(Object.keys(snapshot(folder)).map((path) => [path, readFileSync(join(folder, path), 'utf8')]));

function restoreDisk() {
  vi.restoreAllMocks();
  syncBuiltinESMExports();
}

/** Lets so many changes to the disk happen and then no more, as if the process had died. True if `work` got through. */
async function survives(steps, work) {
  let left = steps;
  for (const name of ['mkdirSync', 'writeFileSync', 'renameSync', 'rmSync', 'rmdirSync']) {
    const real = fs[name];
    vi.spyOn(fs, name).mockImplementation((...args) => {
      if (left-- <= 0) throw new Error('dead');
      return real(...args);
    });
  }
  syncBuiltinESMExports();
  try {
    return Boolean(await work());
  } catch (error) {
    if (error.message !== 'dead') throw error;
    return false;
  } finally {
    restoreDisk();
  }
}

describe('replacing a dataset', () => {
  it("drops our old files and keeps everyone else's, wherever the process dies", async () => {
    let steps = 0;
    for (let isDone = false; !isDone; steps++) {
      const out = outWith({ ...OLD, ...STRANGERS });
      isDone = await survives(steps, () => writeDataset(out, NEW));
      recoverDataset(out);
      expect(isDone ? [NEW] : [OLD, NEW]).toContainEqual(
        Object.fromEntries(Object.entries(textsIn(join(out, 'dataset'))).filter(([path]) => !(path in STRANGERS))),
      );
      expect(textsIn(join(out, 'dataset'))).toMatchObject(STRANGERS);
      expect(readdirSync(out)).toEqual(['dataset']);
    }
    expect(steps).toBeGreaterThan(20);
  });

  it('keeps the old dataset, and leaves nothing else, when the disk fails to flush one file', async () => {
    const out = outWith(OLD);
    vi.spyOn(fs, 'fsync').mockImplementationOnce((_, done) => setImmediate(done, new Error('EIO')));
    syncBuiltinESMExports();
    onTestFinished(restoreDisk);
    await expect(writeDataset(out, NEW)).rejects.toThrow('EIO');
    expect([readdirSync(out), textsIn(join(out, 'dataset'))]).toEqual([['dataset'], OLD]);
  });

  it('has few files open at once, however many it writes', async () => {
    const many = listed(Object.fromEntries(Array.from({ length: 300 }, (_, at) => [`kb/${at}.md`, `${at}`])));
    let [open, most] = [0, 0];
    vi.spyOn(fs, 'fsync').mockImplementation((_, done) => {
      most = Math.max(most, ++open);
      setImmediate(() => done(null, open--));
    });
    syncBuiltinESMExports();
    onTestFinished(restoreDisk);
    expect(textsIn(await writeDataset(outWith(OLD), many))).toEqual(many);
    expect(most).toBe(64);
  });

  it('keeps each edited file of ours beside the new one', async () => {
    const out = outWith({ ...OLD, 'README.md': 'first edit' });
    put(await writeDataset(out, NEW), { 'README.md': 'second edit' });
    expect(textsIn(await writeDataset(out, NEW))).toEqual({
      ...NEW,
      'README.md.edited-1': 'first edit',
      'README.md.edited-2': 'second edit',
    });
  });

  it('moves links and empty folders as they are, and never goes through a link', async () => {
    const [out, elsewhere] = [outWith(OLD), put(tempFolder(), { 'gone.md': 'old' })];
    rmSync(join(out, 'dataset/kb'), { recursive: true });
    symlinkSync(elsewhere, join(out, 'dataset/kb'));
    symlinkSync('nowhere', join(out, 'dataset/dangling'));
    mkdirSync(join(out, 'dataset/simulations'));
    expect(snapshot(await writeDataset(out, NEW))).toMatchObject({ kb: elsewhere, dangling: 'nowhere' });
    expect(existsSync(join(out, 'dataset/simulations'))).toBe(true);
    expect(textsIn(elsewhere)).toEqual({ 'gone.md': 'old' });
  });

  it("shares someone else's dataset folder when nothing clashes", async () => {
    expect(textsIn(await writeDataset(outWith(STRANGERS), NEW))).toEqual({ ...NEW, ...STRANGERS });
  });

  it.each([
    ['README.md', { 'README.md': 'theirs' }],
    ['README.md', { 'README.md/inside.txt': 'theirs' }],
    ['manifest.json', { 'manifest.json': 'not even JSON' }],
    ['manifest.json', { 'manifest.json': '{"files": {"a.txt": ""}}', 'a.txt': 'theirs' }],
    ['splits', { splits: 'a file' }],
  ])("refuses when someone else's %s is in the way", async (name, files) => {
    const out = outWith(files);
    await expect(writeDataset(out, NEW)).rejects.toThrow(`${join(out, 'dataset', name)} was not written by taubank`);
    expect(textsIn(join(out, 'dataset'))).toEqual(files);
    expect(readdirSync(out)).toEqual(['dataset']);
  });

  it('refuses a dataset folder that is a link', async () => {
    const [out, elsewhere] = [tempFolder(), put(tempFolder(), OLD)];
    symlinkSync(elsewhere, join(out, 'dataset'));
    await expect(writeDataset(out, NEW)).rejects.toThrow('is a file or a link');
    expect([snapshot(out), textsIn(elsewhere)]).toEqual([{ dataset: elsewhere }, OLD]);
  });
});

describe('starting a run', () => {
  it.each(['db.json', 'run.json', 'drafts.jsonl'])("leaves alone someone else's run folder with a %s", async (name) => {
    const cwd = put(smallProject(), { [`out/run/${name}`]: '{"theirs": true}' });
    const before = snapshot(cwd);
    await expect(generateIn(cwd)).rejects.toThrow(`${name} was not written by taubank`);
    expect(snapshot(cwd)).toEqual(before);
  });

  it('keeps the other files of the --out folder, and can follow a link to the run folder', async () => {
    const [cwd, elsewhere] = [put(smallProject(), { 'out/README.md': 'mine' }), tempFolder()];
    symlinkSync(elsewhere, join(cwd, 'out/run'));
    await generateIn(cwd);
    expect(readFileSync(join(cwd, 'out/README.md'), 'utf8')).toBe('mine');
    expect(readdirSync(elsewhere)).toContain('drafts.jsonl');
  });
});
