// npm run bench -- [--all] [--against CLI] [PATTERN]. docs/performance.md has the method.
import { mkdtempSync, rmSync } from 'node:fs';
import { availableParallelism, cpus, tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { EDITOR } from './editor.js';
import { type Contender, type Measurement, type Resident, race } from './measure.js';
import { CLI, type Peer } from './peers.js';
import { HEADLINE, OTHER } from './works.js';

const { values, positionals } = parseArgs({
  options: { all: { type: 'boolean' }, against: { type: 'string' } },
  allowPositionals: true,
});
const works = Object.entries({ ...HEADLINE, ...EDITOR, ...(values.all || positionals[0] ? OTHER : {}) }).filter(
  ([name]) => new RegExp(positionals[0] ?? '').test(name),
);

/** The same command in another build of the CLI. This one may take 15% longer. */
function otherBuild(own: Contender, cli: string): Peer {
  const command = own.command.map((word) => (word === CLI ? resolve(cli) : word));
  return { ...own, name: 'The other build', command, target: 0.87 };
}

function cost({ seconds, megabytes }: Measurement): string {
  return `${seconds.toFixed(seconds < 1 ? 3 : 2)} s${megabytes === undefined ? '' : `, ${megabytes.toFixed(0)} MB`}`;
}

function verdict(target: string, isMissed: boolean): string {
  if (isMissed) process.exitCode = 1;
  return isMissed ? `${target}, missed` : target;
}

async function printRows(
  work: string,
  own: Contender | Resident,
  peers: readonly Peer[],
  scratch: string,
): Promise<void> {
  const [ours, ...others] = (await race([own, ...peers], scratch)) as [Measurement, ...Measurement[]];
  const rows = peers.map(({ name, target }, index) => {
    const theirs = others[index] as Measurement;
    const ratio = theirs.seconds / ours.seconds;
    return [name, cost(theirs), ratio.toFixed(2), target === undefined ? '' : verdict(`${target}`, ratio < target)];
  });
  if ('command' in own && own.maxMegabytes !== undefined && ours.megabytes !== undefined)
    rows.push(['', '', '', verdict(`under ${own.maxMegabytes} MB`, ours.megabytes >= own.maxMegabytes)]);
  const [first = ['', '', '', ''], ...later] = rows;
  for (const cells of [[work, cost(ours), ...first], ...later.map((row) => ['', '', ...row])])
    console.log(`| ${cells.join(' | ')} |`);
}

console.log(`Node ${process.version}, ${availableParallelism()} cores of ${cpus()[0]?.model}\n`);
console.log('| Work | tfshape | Peer | Its cost | Times as fast | Target |\n|---|---|---|---|---|---|');
for (const [name, setUp] of works) {
  const scratch = mkdtempSync(join(tmpdir(), 'tfshape-bench-'));
  let own: Contender | Resident | undefined;
  try {
    const [first, ...peers] = setUp(scratch) ?? [];
    own = first;
    if (!own) continue;
    if (values.against === undefined) await printRows(name, own, peers, scratch);
    else if ('command' in own && own.command.includes(CLI))
      await printRows(name, own, [otherBuild(own, values.against)], scratch);
  } finally {
    if (own && 'stop' in own) own.stop();
    rmSync(scratch, { recursive: true, force: true });
  }
}
