import { didYouMean, findingOf, type Location, type Path, suggest } from '@tfshape/core';
import { childrenOf, type Data, type DataRecord, isRecord, type Value } from '@tfshape/hcl';
import { type Origin, originOf, partOf } from '@tfshape/hcl/origins';
import { locate } from '@tfshape/validator/internal';
import type { Context } from '../run/context.js';
import { dataOf, mistakesBehind, show } from './culprits.js';

const REFERENCE = /^\$([a-z][a-z\d_]*):\S+$/;

function namespaceOf(text: Data): string | undefined {
  return typeof text === 'string' && text.startsWith('$') ? REFERENCE.exec(text)?.[1] : undefined;
}

/**
 * Finds `$namespace:key` texts that reach a resource as they are. Cloud Foundation Fabric looks each up in a table,
 * and passes on what it does not find.
 */
export class ContextReferences {
  /** For each reference, the tables that it was looked up in. */
  readonly #lookups = new Map<string, Set<DataRecord>>();
  readonly #arrivals: { readonly text: string; readonly origin: Origin; readonly at: Location }[] = [];

  noteLookup({ data: table }: Value, { data: key }: Value): void {
    if (typeof key === 'string' && namespaceOf(key) && isRecord(table))
      this.#lookups.set(key, (this.#lookups.get(key) ?? new Set()).add(table));
  }

  noteArrival(value: Value, at: Location): void {
    const visit = (data: Data, path: Path): void => {
      if (typeof data === 'object') for (const [step, child] of childrenOf(data)) visit(child, [...path, step]);
      else if (namespaceOf(data))
        this.#arrivals.push({ text: data as string, origin: path.reduce(partOf, originOf(value)), at });
    };
    visit(value.data, []);
  }

  report(context: Context): void {
    if (this.#arrivals.length === 0) return;
    const keysOf = (tables: Iterable<DataRecord>): string[] =>
      [...tables].flatMap((table) => Object.keys(table).filter(namespaceOf));
    const allKeys = new Set(keysOf(new Set([...this.#lookups.values()].flatMap((tables) => [...tables]))));
    const namespaces = new Set([...allKeys].map(namespaceOf));
    for (const { text, origin, at } of this.#arrivals) {
      const tables = this.#lookups.get(text);
      if (!tables && !namespaces.has(namespaceOf(text))) continue;
      const suspects = mistakesBehind(undefined, origin).flat();
      const culprit = suspects.find(
        (suspect) =>
          suspect.origin.kind === 'site' && (suspect.isKey ? suspect.origin.step : dataOf(suspect.origin)) === text,
      );
      const spot = culprit && locate(culprit);
      const shown = show(context, text, origin);
      if (!spot) continue;
      const candidates = keysOf(tables ?? []);
      const isUnused = !tables || candidates.includes(text);
      const help = isUnused
        ? 'The code takes no reference here. Write the value itself.'
        : shown && adviceFor(text, candidates);
      const finding = findingOf(
        'unresolved-reference',
        `Nothing replaces ${shown ?? 'this reference'}, so a resource gets it as it is written.`,
        help,
      );
      context.findings.add(spot, { ...finding, related: context.findings.related(at, 'It arrives here.') });
    }
  }
}

/** The namespace is the same in most candidates, so it says little about which is near. */
function adviceFor(text: string, candidates: readonly string[]): string {
  const prefix = text.slice(0, text.indexOf(':') + 1);
  const siblings = candidates.filter((key) => key.startsWith(prefix));
  const near = suggest(
    text.slice(prefix.length),
    siblings.map((key) => key.slice(prefix.length)),
  );
  if (near !== undefined) return `Did you mean ${prefix}${near}?`;
  return (
    didYouMean(text, candidates) ??
    `Define it, or use one of the ${siblings.length} keys that ${prefix.slice(0, -1)} has here.`
  );
}
