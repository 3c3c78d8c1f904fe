// Parses the built-in YAML files ahead of time, which spares each command half a second.
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { readYaml } from '../../dist/family/yaml-traps.js';
import { packagePath, readFolder } from '../../dist/support/files.js';
import { preparsedPath, YamlFile } from '../../dist/support/yaml-file.js';

for (const folder of ['families', 'bank-seed']) {
  for (const [path, text] of Object.entries(readFolder(packagePath(folder), /\.ya?ml$/))) {
    const source = new YamlFile(`${folder}/${path}`, text);
    // A command then parses it, and reports the fault.
    if (source.document.errors.length > 0) continue;
    if (source.file.includes('families/') && readYaml(source.file, text).mistakes.length > 0) continue;
    mkdirSync(dirname(preparsedPath(text)), { recursive: true });
    writeFileSync(preparsedPath(text), JSON.stringify(source.toJS()));
  }
}
