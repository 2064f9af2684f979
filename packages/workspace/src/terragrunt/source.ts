import { createHash } from 'node:crypto';
import { dirname, isAbsolute, join, resolve } from 'node:path';
import type { Value } from '@tfshape/hcl';
import type { Reading } from '../feeds/reading.js';
import { canonical } from '../paths.js';
import { unlessUnusable } from '../unusable.js';
import { alternativeTextsOf, GAP } from './partial-text.js';

export const CACHE_FOLDER = '.terragrunt-cache';

/** The folder of a module, or why there is none. */
export type Located = { readonly folder: string } | { readonly reason: string };

const NOT_INSTALLED =
  'The module of the unit is not installed. Run terragrunt init, or name a folder for it with --source.';
const NO_FOLDER =
  'There is no folder where the source of the unit points. Put it there, or name another with --source.';
const UNKNOWN_SOURCE = 'Only Terragrunt can know the source of the unit.';
const OUTSIDE = 'The module of the unit is outside the repository. Name its folder with --source.';

function digestOf(text: string): string {
  return createHash('sha1').update(text).digest('base64url');
}

/** The spellings that Terragrunt may give a package before it names a folder after it. */
function canonicalUrls(url: string): string[] {
  const bare = url.replace(/^git::/, '').replace(/^([\w.-]+@[\w.-]+):\/?/, 'ssh://$1/');
  const hosted = bare.replace(
    /^(?:https?:\/\/)?((?:github\.com|gitlab\.com|bitbucket\.org)\/.*?)(?:\.git)?$/,
    'https://$1.git',
  );
  return [url, `git::${bare}`, `git::${hosted}`];
}

/** Terragrunt downloads into a folder that is named after the package, and records the query that it asked with. */
function installedCopy({ context: { host, tree }, file }: Reading, address: string): string | undefined {
  const cache = join(dirname(file), CACHE_FOLDER);
  if (host.kindOf(cache) !== 'folder') return undefined;
  const [location = '', written = ''] = address.split('?');
  const [, url = location, inner = ''] = /^(.*?[^:/])\/\/(.*)$/.exec(location) ?? [];
  const query = new URLSearchParams(written);
  query.sort();
  const isCurrent = (folder: string): boolean =>
    unlessUnusable(() => host.load(join(folder, '.terragrunt-source-version')).text) === digestOf(query.toString());
  const download = (unlessUnusable(() => tree.list(cache)) ?? [])
    .flatMap(({ name }) => canonicalUrls(url).map((spelling) => join(cache, name, digestOf(spelling))))
    .find(isCurrent);
  return download && join(download, inner);
}

/** A relative source starts at the unit, whichever file names it. */
function localFolder({ context, file }: Reading, address: string): string | undefined {
  const path = address.replace(/^file:\/\//, '').replace(/\?.*/, '');
  const folder = resolve(dirname(file), path);
  const isLocal = isAbsolute(path) || path.startsWith('.') || context.host.kindOf(folder) === 'folder';
  return isLocal ? canonical(folder) : undefined;
}

function locateAddress(reading: Reading, written: string): Located {
  // A folder stands in for a module whatever its credentials and its `ref`, so those need not be known.
  const address = written.replace(/\/\/[^/]*@/, (login) => (login.includes(GAP) ? '//' : login));
  if (address.split('?')[0]?.includes(GAP)) return { reason: UNKNOWN_SOURCE };
  const { host, callees } = reading.context;
  const asTerraformHasIt = address.replace(/^tfr:\/\/\/?([^?]*).*/, '$1');
  const standIn = callees.standInAt(asTerraformHasIt, dirname(reading.file));
  if (standIn !== undefined)
    return host.kindOf(standIn) === 'folder'
      ? { folder: canonical(standIn) }
      : { reason: `There is no module in ${standIn}, which stands in for it.` };
  const local = localFolder(reading, address);
  const folder = local ?? installedCopy(reading, address);
  if (folder === undefined) return { reason: NOT_INSTALLED };
  if (!reading.isInReach(folder)) return { reason: OUTSIDE };
  return host.kindOf(folder) === 'folder' ? { folder } : { reason: NO_FOLDER };
}

/**
 * Finds the module that `terraform.source` names. Nothing is fetched. Where the environment chooses between sources,
 * such as a release and the working copy, the one that is at hand counts.
 */
export function locateSource(reading: Reading, source: Value): Located {
  const located = alternativeTextsOf(source).map((address) => locateAddress(reading, address));
  const [folder, ...others] = new Set(located.flatMap((one) => ('folder' in one ? one.folder : [])));
  if (folder !== undefined && others.length === 0) return { folder };
  return (folder === undefined && located[0]) || { reason: UNKNOWN_SOURCE };
}
