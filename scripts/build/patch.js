const FILE = /ansi-tokenize[\\/]build[\\/]styledChars\.js$/;
const SPREAD = /\.\.\.token,\s*styles: \[\.\.\.codes\]/;
const FIELDS = 'type: token.type, value: token.value, fullWidth: token.fullWidth, styles: codes';

/**
 * Ink copies each letter of each frame with a spread that gains a field, and in Node 20 each such copy leaves a hidden
 * class in the old generation. That would bring a full collection every few hundred keys.
 */
export const lettersWithoutSpread = {
  name: 'letters-without-spread',
  transform(code, id) {
    if (!FILE.test(id)) return null;
    if (!SPREAD.test(code)) this.error(`${id} has changed. Mend or drop scripts/build/patch.js.`);
    return code.replace(SPREAD, FIELDS);
  },
};
