import type { Range, Source } from '@tfshape/core';
import { EVERY, type Origin, type Site } from '@tfshape/hcl/origins';
import { childShapes, containsSensitive, type Shape } from '@tfshape/model';
import { contentsOf, Search } from './dependence.js';
import { twinsOf } from './marks.js';
import { alternativesOf } from './usage.js';

/** Knows which values are sensitive. One that ends in a sensitive place is so where it was written too. */
export class Secrecy {
  readonly #hidden = new Set<Origin>();
  /** The sites that have a hidden one among their parts. */
  readonly #holders = new Set<Site>();
  readonly #literals = new Map<Source, Set<Range>>();
  /** The keys under which secrets stand. */
  readonly names = new Set<string>();
  /** The files that are secret as a whole. */
  readonly wholes = new Set<object>();

  get isEmpty(): boolean {
    return this.#hidden.size === 0;
  }

  hide(origin: Origin): void {
    if (this.#hidden.has(origin) || origin.kind === 'opaque' || origin.kind === 'nothing' || origin.kind === 'key')
      return;
    if (origin.kind === 'computed' && origin.isShallow) return;
    this.#hidden.add(origin);
    if (origin.kind === 'site') this.#hideSite(origin);
    if (origin.kind === 'text') this.wholes.add(origin.source);
    if (origin.kind === 'literal' && origin.source)
      this.#literals.set(origin.source, (this.#literals.get(origin.source) ?? new Set()).add(origin.range));
    for (const part of origin.kind === 'choice' ? alternativesOf(origin) : contentsOf(origin)) this.hide(part);
    if (origin.kind === 'built') this.hide(origin.more);
  }

  /** Hides the parts of a site that a shape declares sensitive. */
  hideParts(site: Site, shape: Shape): void {
    if (shape.sensitive) return void this.hide(site);
    for (const [step, child] of childShapes(shape))
      if (containsSensitive(child)) this.hideParts(site.child('element' in shape ? EVERY : step), child);
  }

  literalsIn(source: Source): Range[] {
    return [...(this.#literals.get(source) ?? [])];
  }

  /** Whether a site is a secret, or a part of one. */
  covers(site: Site | undefined): boolean {
    if (!site || this.isEmpty) return false;
    return twinsOf(site).some((twin) => this.#hidden.has(twin)) || this.covers(site.parent);
  }

  /** A test of whether a value would give a secret away. It remembers its answers, so ask for it once all is hidden. */
  detector(isAlsoSecret?: (origin: Origin) => boolean): (origin: Origin) => boolean {
    const isSecret = (origin: Origin): boolean => {
      if (origin.kind === 'site') return this.covers(origin) || twinsOf(origin).some((twin) => this.#holders.has(twin));
      if (origin.kind === 'text') return this.wholes.has(origin.source);
      if (origin.kind === 'literal')
        return Boolean(origin.source && this.#literals.get(origin.source)?.has(origin.range));
      return origin.kind === 'secret';
    };
    const search = new Search((origin) => isSecret(origin) || Boolean(isAlsoSecret?.(origin)), contentsOf);
    return (origin) => search.reaches(origin);
  }

  #hideSite(site: Site): void {
    for (let holder = site.parent; holder; holder = holder.parent) this.#holders.add(holder);
    const name = site.steps.findLast((step) => typeof step === 'string');
    if (name === undefined) this.wholes.add(site.whole);
    else this.names.add(name);
  }
}
