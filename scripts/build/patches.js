// Mends two lines of Ink's that would hold up a key in the review app. The frames are the same either way.
const PATCHES = {
  // In Node 20, a spread that gains a field leaves a hidden class in the old generation: here, one for each letter drawn.
  '@alcalzone/ansi-tokenize/build/styledChars.js': [
    /\.\.\.token,\s*styles: \[\.\.\.codes\]/,
    'type: token.type, value: token.value, fullWidth: token.fullWidth, styles: codes',
  ],
  // It keeps every text that it has measured, and takes longer each time that its table doubles.
  'ink/build/measure-text.js': [/cache\.set\(/, 'if (cache.size >= 16_000) cache.clear(); $&'],
};

export const patches = {
  name: 'patches',
  transform(code, id) {
    const file = id.replaceAll('\\', '/').split('node_modules/').at(-1);
    if (!Object.hasOwn(PATCHES, file)) return null;
    const [pattern, replacement] = PATCHES[file];
    if (!pattern.test(code)) this.error(`${file} has changed. Mend or drop its patch in scripts/build/patches.js.`);
    return code.replace(pattern, replacement);
  },
};
