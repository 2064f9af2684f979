import { childrenOf, type Data } from '@tfshape/hcl';
import type { Origin, Site } from '@tfshape/hcl/origins';
import { dataOf } from '../findings/culprits.js';
import type { Context } from '../run/context.js';

const ALIAS = /[\s[{,]\*[^\s,]/;

/**
 * Tells what a preview must not show. Beyond the secrets of a run, that is each text from which one was decoded, and
 * each value that an alias may share with one.
 */
export function secretDetectorOf({ files, secrecy, findings }: Context): (origin: Origin) => boolean {
  const texts = new Set<unknown>();
  const shared = new Map<object, Set<Data | undefined>>();
  const secretScalars = (site: Site, data: Data | undefined): (Data | undefined)[] => {
    if (typeof data === 'object')
      return childrenOf(data).flatMap(([step, child]) => secretScalars(site.child(step), child));
    return secrecy.covers(site) ? [data] : [];
  };
  for (const { site, document, texts: origins } of secrecy.isEmpty ? [] : files.decoded) {
    if (!findings.isSecret(site)) continue;
    for (const origin of origins) texts.add(origin.kind === 'text' ? origin.source : origin);
    if (ALIAS.test(document.source.text)) shared.set(document, new Set(secretScalars(site, document.data)));
  }
  return secrecy.detector(
    (origin) =>
      texts.has(origin.kind === 'text' ? origin.source : origin) ||
      (origin.kind === 'site' && Boolean(shared.get(origin.whole)?.has(dataOf(origin)))),
  );
}
