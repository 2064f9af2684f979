import type { Expression } from '@tfshape/hcl';
import { literalString } from '@tfshape/hcl';
import {
  type Built,
  EVERY,
  isListed,
  type Key,
  type Literal,
  NOTHING,
  type Origin,
  ownerOf,
  type Site,
} from '@tfshape/hcl/origins';

/** Something that a person wrote, or with `isKey` the key that it stands under. */
export interface Culprit {
  readonly origin: Site | Literal | Built;
  readonly isKey?: boolean;
}

/** The culprits of one mistake, of which any may be the one to edit. */
export type Suspects = readonly Culprit[];

/** More than this many are of no use to a reader, and would make blame quadratic. */
const MAX_SUSPECTS = 50;

/** What holds the value that an origin stands for, once choices and conversions are looked through. */
export function holderOf(origin: Origin): Origin {
  if (origin.kind === 'choice' && origin.taken !== NOTHING) return holderOf(origin.taken);
  return origin.kind === 'converted' || origin.kind === 'secret' ? holderOf(origin.inner) : origin;
}

/** The key of an object as it stands in the code. Of two equal ones, the last counts. */
export function writtenKeyOf({ source, range }: Built, name: string): Literal | undefined {
  const node = range as Expression;
  const item = node.kind === 'object' ? node.items.findLast(({ key }) => literalString(key) === name) : undefined;
  return item && { kind: 'literal', source, range: item.key, data: name };
}

/** Where a key comes from: the site that it names, or the code that wrote or computed it. */
export function resolveKey({ of, step }: Pick<Key, 'of' | 'step'>): Origin | { kind: 'keyOfSite'; site: Site } {
  const holder = holderOf(of);
  if (holder.kind === 'site') return { kind: 'keyOfSite', site: holder.child(step) };
  if (step === EVERY) return holder;
  if (holder.kind === 'merged') return resolveKey({ of: ownerOf(holder, String(step))?.origin ?? NOTHING, step });
  if (holder.kind !== 'built') return holder;
  if (isListed(holder.members)) return NOTHING;
  return holder.keys?.get(String(step)) ?? writtenKeyOf(holder, String(step)) ?? NOTHING;
}

/** A site that only leads to another, as the subject of a null guard does, is no suspect. */
function narrowed(suspects: Suspects): Suspects {
  const ancestors = new Set<Origin>();
  for (const { origin } of suspects)
    for (let site = origin.kind === 'site' ? origin.parent : undefined; site; site = site.parent) ancestors.add(site);
  const unique = new Map<Origin, Culprit>();
  for (const culprit of suspects)
    if (!ancestors.has(culprit.origin) && (!unique.has(culprit.origin) || !culprit.isKey))
      unique.set(culprit.origin, culprit);
  const all = [...unique.values()];
  return all.length > MAX_SUSPECTS ? [...all.slice(0, MAX_SUSPECTS), ...all.slice(-1)] : all;
}

/** Follows an origin back to what was written. */
export class Blame {
  readonly #counts: (culprit: Culprit) => boolean;
  readonly #found = new Map<Origin, readonly Suspects[]>();

  /** `counts` says which culprits are input, as opposed to the code that judges it. */
  constructor(counts: (culprit: Culprit) => boolean) {
    this.#counts = counts;
  }

  /** The independent mistakes behind a value. A condition over a list has one for each element that fails it. */
  of(origin: Origin): readonly Suspects[] {
    let mistakes = this.#found.get(origin);
    if (!mistakes) {
      mistakes = this.#follow(origin);
      this.#found.set(origin, mistakes);
    }
    return mistakes;
  }

  #follow(origin: Origin): readonly Suspects[] {
    switch (origin.kind) {
      case 'site':
        return origin.path ? this.#only({ origin }) : [];
      case 'literal':
        return this.#only({ origin });
      case 'key': {
        const key = resolveKey(origin);
        return key.kind === 'keyOfSite' ? this.#only({ origin: key.site, isKey: true }) : this.of(key);
      }
      case 'choice':
        return orElse(this.of(origin.taken), () => this.of(origin.test ?? NOTHING));
      case 'converted':
      case 'secret':
        return this.of(origin.inner);
      case 'merged':
        return origin.layers.map((layer) => this.of(layer.origin)).findLast(({ length }) => length > 0) ?? [];
      case 'built':
        if (origin.form === 'written' && this.#counts({ origin })) return [[{ origin }]];
        return orElse(this.#together([...origin.members.values()]), () => this.#together(origin.over ?? []));
      case 'computed': {
        const causes = (origin.causes ?? []).flatMap((cause) => this.of(cause));
        const from = origin.isShallow ? origin.from.flatMap(sourcesOfSize) : origin.from;
        return orElse(causes, () => this.#together(from));
      }
      default:
        return [];
    }
  }

  #only(culprit: Culprit): Suspects[] {
    return this.#counts(culprit) ? [[culprit]] : [];
  }

  /** Values that make one result between them. If one of them holds several mistakes, so does the result. */
  #together(origins: readonly Origin[]): readonly Suspects[] {
    const sides = origins.map((origin) => this.of(origin)).filter(({ length }) => length > 0);
    const several = sides.find(({ length }) => length > 1);
    const shared = narrowed(sides.flatMap((side) => (side === several ? [] : side.flat())));
    if (several) return several.map((suspects) => narrowed([...suspects, ...shared]));
    return shared.length > 0 ? [shared] : [];
  }
}

function orElse(mistakes: readonly Suspects[], otherwise: () => readonly Suspects[]): readonly Suspects[] {
  return mistakes.length > 0 ? mistakes : otherwise();
}

/** How many members a built collection has depends on what it was built from, and not on what they hold. */
function sourcesOfSize(origin: Origin): readonly Origin[] {
  const holder = holderOf(origin);
  return holder.kind === 'built' && holder.over ? holder.over.flatMap(sourcesOfSize) : [origin];
}
