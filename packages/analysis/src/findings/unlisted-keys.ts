import { findingOf, type Location, suggest } from '@tfshape/core';
import { isList, type Value } from '@tfshape/hcl';
import { originOf } from '@tfshape/hcl/origins';
import { Blame, locate } from '@tfshape/validator/internal';
import type { Context } from '../run/context.js';
import { dataOf, isData } from './culprits.js';
import { printPlace } from './findings.js';

/** Code that keeps only the keys which it lists, as in `if contains(["EGRESS", "INGRESS"], upper(key))`, drops a misspelt one. */
export function noteUnlisted(context: Context, wanted: Value, list: Value, at: Location): void {
  if (typeof wanted.data !== 'string' || !isList(list.data)) return;
  const written = wanted.data.toLowerCase();
  const names = list.data.flatMap((name) => (typeof name === 'string' ? name.toLowerCase() : []));
  const meant =
    written.length < 5 || /\d/.test(written) || names.includes(written) ? undefined : suggest(written, names);
  if (meant === undefined || meant[0] !== written[0] || Math.abs(meant.length - written.length) > 1) return;
  context.afterwards.push(() => {
    const [culprit, ...others] = new Blame(isData).of(originOf(wanted)).flat();
    const site = culprit?.isKey && others.length === 0 ? culprit.origin : undefined;
    if (site?.kind !== 'site' || site.step !== written || !site.parent || context.secrecy.covers(site.parent)) return;
    const spot = locate({ origin: site, isKey: true });
    if (!spot || context.usage.marks.get(site)?.takesEffect || dataOf(site.parent.child(meant)) !== undefined) return;
    context.findings.add(spot, {
      ...findingOf(
        'unread-key',
        `The code looks for a few keys by name, and ${written} is none of them.`,
        `Did you mean ${meant}? ${printPlace(at)} lists that.`,
      ),
      severity: 'error',
      related: context.findings.related(at, 'These are the names.'),
      remedy: { kind: 'rename', to: meant, isCertain: false },
    });
  });
}
