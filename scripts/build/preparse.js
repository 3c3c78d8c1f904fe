// Parses and checks the built-in YAML files, which would otherwise take every command a second.
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { readFamily } from '../../dist/family/read.js';
import { packagePath, readFolder } from '../../dist/support/files.js';
import { PREPARSED_FOLDER, preparsedPath } from '../../dist/support/preparsed.js';
import { YamlFile } from '../../dist/support/yaml-file.js';

rmSync(PREPARSED_FOLDER, { recursive: true, force: true });
mkdirSync(PREPARSED_FOLDER);

// A file with a fault is left out. A command then parses it, and reports the fault.
for (const folder of ['families', 'bank-seed']) {
  for (const [path, text] of Object.entries(readFolder(packagePath(folder), /\.ya?ml$/))) {
    const save = (form, value) => writeFileSync(preparsedPath(text, form), JSON.stringify(value));
    if (`${folder}/${path}`.includes('families/')) {
      const { data, definition } = readFamily(path, text);
      if (definition) save('family', { data, definition });
    } else {
      const source = new YamlFile(path, text);
      if (source.document.errors.length === 0) save('yaml', source.toJS());
    }
  }
}
