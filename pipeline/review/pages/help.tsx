import { Box } from 'ink';
import { Paragraph } from '../components/paragraph.js';
import { Line } from '../components/words.js';
import { BINDINGS, type Binding } from '../keys.js';
import { span } from '../spans.js';
import { SIGN_LEGEND } from './lists.js';

const COLUMN = 40;
const KEY_NAMES: Record<string, string> = { downArrow: '↓', upArrow: '↑', return: 'enter', escape: 'esc' };
const LEGEND = [SIGN_LEGEND, '»at fault« · (argument not compared) · (+2) rows folded · * section needed'];

export function Help() {
  return (
    <>
      <Box flexWrap="wrap" flexShrink={0} width="100%">
        {Object.entries(BINDINGS).map(([name, group]) => (
          <Box key={name} flexDirection="column" width={COLUMN} marginBottom={1}>
            <Line text={[span(name, 'strong')]} />
            {Object.values<Binding>(group).map(({ keys, help }) => (
              <Line key={help} text={[span(keysText(keys).padEnd(8), 'key'), span(help)]} />
            ))}
          </Box>
        ))}
      </Box>
      {LEGEND.map((text) => (
        <Paragraph key={text} text={[span(text, 'faint')]} />
      ))}
    </>
  );
}

function keysText(keys: readonly string[]): string {
  if (keys[0] === '1') return `1-${keys.at(-1)}`;
  return keys
    .filter((key, at) => at === 0 || key in KEY_NAMES)
    .map((key) => KEY_NAMES[key] ?? key)
    .join(' ');
}
