// Fails when the pending changesets understate what has changed in a canonical schema since the last release.
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { load } from 'js-yaml';
import { Source } from '../packages/core/dist/index.js';
import {
  BUMPS,
  type Bump,
  bundleSchema,
  diffInterfaces,
  isAtLeast,
  printShapePath,
  readSchema,
  requiredBump,
} from '../packages/model/dist/index.js';
import { loadSchema } from '../packages/model/dist/node.js';

function git(...args: string[]): string {
  return execFileSync('git', args, { encoding: 'utf8' }).trim();
}

/** All packages share one version, so the largest bump of any is the bump of the schemas. */
function plannedBump(): Bump {
  const bumps = readdirSync('.changeset')
    .filter((name) => name.endsWith('.md') && name !== 'README.md')
    .flatMap((name) =>
      Object.values(load(readFileSync(`.changeset/${name}`, 'utf8').split(/^---\s*$/m)[1] ?? '') ?? {}),
    );
  return BUMPS.findLast((bump) => bumps.includes(bump)) ?? 'none';
}

if (git('rev-parse', '--is-shallow-repository') === 'true') {
  console.error('The last release is found in the history, and this clone is shallow. Run git fetch --unshallow.');
  process.exit(2);
}

const release = git('log', '-1', '--format=%H', '-G"version":', '--', 'schemas/package.json');
const planned = plannedBump();
for (const path of git('ls-tree', '--name-only', release, 'schemas/')
  .split('\n')
  .filter((name) => name.endsWith('.schema.json'))) {
  const released = await bundleSchema(
    pathToFileURL(path),
    (url) => new Source(url.href, git('show', `${release}:schemas/${url.pathname.split('/').at(-1)}`)),
  );
  const changes = diffInterfaces(readSchema(released), readSchema(await loadSchema(path)));
  if (isAtLeast(planned, requiredBump(changes))) continue;
  console.error(`${path} needs a ${requiredBump(changes)} bump, and the changesets give ${planned}:`);
  for (const change of changes.filter(({ bump }) => !isAtLeast(planned, bump)))
    console.error(`  ${printShapePath(change.path)}: ${change.message}`);
  process.exitCode = 1;
}
