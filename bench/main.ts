// npm run bench -- [--all] [PATTERN]. docs/performance.md has the method.
import { mkdtempSync, rmSync } from 'node:fs';
import { availableParallelism, cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { EDITOR } from './editor.js';
import { type Measurement, race } from './measure.js';
import { HEADLINE, OTHER } from './works.js';

const { values, positionals } = parseArgs({ options: { all: { type: 'boolean' } }, allowPositionals: true });
const works = Object.entries({ ...HEADLINE, ...EDITOR, ...(values.all || positionals[0] ? OTHER : {}) }).filter(
  ([name]) => new RegExp(positionals[0] ?? '').test(name),
);

function cost({ seconds, megabytes }: Measurement): string {
  return `${seconds.toFixed(seconds < 1 ? 3 : 2)} s${megabytes === undefined ? '' : `, ${megabytes.toFixed(0)} MB`}`;
}

console.log(`Node ${process.version}, ${availableParallelism()} cores of ${cpus()[0]?.model}\n`);
console.log('| Work | tfshape | Peer | Its cost | Times as fast | Target |\n|---|---|---|---|---|---|');
for (const [name, setUp] of works) {
  const scratch = mkdtempSync(join(tmpdir(), 'tfshape-bench-'));
  try {
    const contenders = setUp(scratch);
    if (!contenders) continue;
    const [first, ...peers] = contenders;
    const measured = await race(contenders, scratch).finally(() => 'stop' in first && first.stop());
    const [own, ...others] = measured as [Measurement, ...Measurement[]];
    if (peers.length === 0) console.log(`| ${name} | ${cost(own)} | | | | |`);
    for (const [index, { name: peer, target }] of peers.entries()) {
      const theirs = others[index] as Measurement;
      const ratio = theirs.seconds / own.seconds;
      const verdict = target === undefined ? '' : `${target}${ratio < target ? ', missed' : ''}`;
      console.log(
        `| ${index === 0 ? `${name} | ${cost(own)}` : '|'} | ${peer} | ${cost(theirs)} | ${ratio.toFixed(2)} | ${verdict} |`,
      );
      if (target !== undefined && ratio < target) process.exitCode = 1;
    }
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
