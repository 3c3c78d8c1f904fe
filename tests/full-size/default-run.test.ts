import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { generate } from '../../pipeline/index.js';
import { packagePath, readFolder } from '../../pipeline/support/files.js';
import { sha256 } from '../../pipeline/support/hash.js';
import { copyOfDefaultRun, defaultRun } from '../built-in/default-run.js';
import { save } from '../family/setup.js';
import { startTaubank, taubank, tempFolder } from '../support/cli.js';

const hashesOf = (folder) => Object.entries(readFolder(folder, /\.\w+$/)).map(([path, text]) => [path, sha256(text)]);

test('two runs into empty folders give the same files', async () => {
  // In a new process, which shows too that a warm one gives the same.
  const out = tempFolder();
  expect((await startTaubank(['generate', '--out', out], { isLong: true }).done).code).toBe(0);
  expect(hashesOf(join(out, 'dataset'))).toEqual(hashesOf(join((await defaultRun()).out, 'dataset')));
});

test('the library, which works on one core, gives them too', async () => {
  const out = tempFolder();
  await generate({ out });
  expect(hashesOf(join(out, 'dataset'))).toEqual(hashesOf(join((await defaultRun()).out, 'dataset')));
});

test('"family check" finds nothing in the built-in families', async () => {
  const { families: checks } = JSON.parse((await taubank(['family', 'check', '--json'])).stdout);
  expect(checks).toHaveLength(50);
  expect(checks.flatMap(({ findings }) => findings)).toEqual([]);
});

test('a 51st family adds four lite tasks, and moves no other task', async () => {
  const [{ out: fifty }, fiftyOne, mine] = [await defaultRun(), await copyOfDefaultRun(), tempFolder()];
  save(
    mine,
    'extra.yaml',
    readFileSync(packagePath('examples/starters/short.yaml'), 'utf8')
      .replace(/^id: .*/m, 'id: extra')
      .replace(/^tasks: .*/m, 'tasks: 8'),
  );
  expect(await taubank(['generate', '--out', fiftyOne, '--families', mine])).toMatchObject({ code: 0 });

  const linesOf = (out, split) => readFileSync(join(out, `dataset/splits/${split}.jsonl`), 'utf8').match(/.+/g);
  expect(linesOf(fiftyOne, 'lite')).toHaveLength(204);
  expect(linesOf(fiftyOne, 'base')).toHaveLength(1008);
  for (const split of ['base', 'lite', 'train', 'test']) {
    const others = linesOf(fiftyOne, split).filter((line) => JSON.parse(line).family !== 'extra');
    expect(others).toEqual(linesOf(fifty, split));
  }
});
