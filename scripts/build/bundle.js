// Joins the command's 800 modules into a few. Node takes a second to load them one by one, and does so in each thread.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { build } from 'rolldown';
import { patches } from './patches.js';

const MAIN = 'pipeline/cli/main.ts';
const FOLDER = 'dist/cli';
/** They talk to the network, so their updates must reach users. Only a run with a model loads them. */
const LEFT_OUT = ['openai', 'undici'];

async function bundle(input, output) {
  const built = await build({
    input,
    platform: 'node',
    external: [...LEFT_OUT, 'react-devtools-core'],
    resolve: { mainFields: ['module', 'main'] },
    plugins: [patches],
    transform: {
      // React's development build is several times slower.
      define: { 'process.env.NODE_ENV': '"production"' },
      // Ink puts every line through a segmenter, and Node's own adds a sixth to a frame.
      inject: { 'Intl.Segmenter': ['unicode-segmenter/intl-adapter', 'Segmenter'] },
    },
    output: { dir: FOLDER, comments: false, topLevelVar: true, ...output },
  });
  return built.output.flatMap(({ moduleIds = [] }) => moduleIds.map((id) => id.replaceAll('\\', '/')));
}

const groups = [
  // All that --help needs. The entry stays out, since a chunk that waits for a command cannot be imported by it.
  { name: 'program', tags: ['$initial'], test: (id) => id !== resolve(MAIN) },
  { name: 'core', minShareCount: 5 },
];
const modules = [
  ...(await bundle(MAIN, { cleanDir: true, codeSplitting: { groups } })),
  ...(await bundle('pipeline/run/thread/worker.ts')),
];

const packages = new Set(modules.flatMap((id) => /^[^\0]*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(id) ?? []));
writeFileSync(join(FOLDER, 'LICENSES.txt'), [...packages].map(licenceOf).sort().join('\n\n'));

function licenceOf(folder) {
  const read = (file) => readFileSync(join(folder, file), 'utf8');
  const { name, version, license } = JSON.parse(read('package.json'));
  const texts = readdirSync(folder).filter((file) => /^licen[cs]e/i.test(file));
  return [`# ${name} ${version} (${license})`, ...texts.map(read)].join('\n\n');
}
