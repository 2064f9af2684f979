import type { Location } from '@tfshape/core';
import type { Site, Step } from '@tfshape/hcl/origins';
import { EVERY } from '@tfshape/hcl/origins';
import { childShape, EACH, type Shape } from '@tfshape/model';
import { type Acceptance, type Ask, childSites, declarationOfAccepted, type Marks } from '../usage/marks.js';

type MarksBySite = Pick<ReadonlyMap<Site, Marks>, 'get'>;

/** Files of one kind meet the same shapes. */
function withoutRepeats(acceptances: readonly Acceptance[]): Acceptance[] {
  const byShape = new Map<Shape, Acceptance[]>();
  for (const acceptance of acceptances) {
    const alike = byShape.get(acceptance.shape) ?? [];
    const isSame = (other: Acceptance): boolean =>
      other.isIdle === acceptance.isIdle &&
      other.isFollowed === acceptance.isFollowed &&
      !other.overrides === !acceptance.overrides;
    if (!alike.some(isSame)) byShape.set(acceptance.shape, [...alike, acceptance]);
  }
  return [...byShape.values()].flat();
}

/** All that the code does with one part of an input, whether by its own site or by one that stands for it among others. */
export class Readers {
  readonly sites: readonly Site[];
  readonly marks: readonly Marks[];
  /** The shapes that it must have, its own and those that follow from its parents'. None is `any`. */
  readonly acceptances: readonly Acceptance[];
  /** It is a part of something that is used whole. */
  readonly isCovered: boolean;
  readonly #all: MarksBySite;

  constructor(
    all: MarksBySite,
    sites: readonly Site[],
    inherited: readonly Acceptance[] = [],
    isCovered: boolean = false,
  ) {
    this.#all = all;
    this.sites = sites;
    this.isCovered = isCovered;
    this.marks = sites.map((site) => all.get(site)).filter((marks) => marks !== undefined);
    let accepted = inherited;
    for (const { acceptances } of this.marks) if (acceptances) accepted = accepted.concat(acceptances);
    this.acceptances = accepted.length > 1 ? withoutRepeats(accepted) : accepted;
  }

  /** The readers of a site, with what follows from the marks of those above it. */
  static of(all: MarksBySite, site: Site): Readers {
    return site.parent ? Readers.of(all, site.parent).child(site.step) : new Readers(all, [site]);
  }

  /** For a part of a variable: whether it, or any part of it, has an effect or decides something. */
  get isRead(): boolean {
    const isMarked = (site: Site): boolean => {
      const marks = this.#all.get(site);
      const isUsed = marks && (marks.isUsed || marks.usedBut || marks.isKeyUsed || marks.isTested || marks.acceptances);
      return Boolean(isUsed) || [...(site.children?.values() ?? [])].some(isMarked);
    };
    return this.isCovered || this.acceptances.length > 0 || this.sites.some(isMarked);
  }

  child(step: Step): Readers {
    return this.#below(step, childSites(this.sites, step));
  }

  /** What is done with one key by its name, leaving out what is done with every member. */
  named(name: string): Readers {
    return this.#below(
      name,
      this.sites.flatMap(({ children }) => children?.get(name) ?? []),
    );
  }

  /** What is done with any member that has none of these names. */
  elements(names: ReadonlySet<Step>): Readers {
    const sites = this.sites.flatMap(({ children = new Map<Step, Site>() }) =>
      [...children.values()].filter(({ step }) => !names.has(step)),
    );
    return this.#below(EVERY, sites);
  }

  #below(step: Step, sites: readonly Site[]): Readers {
    const name = step === EVERY ? EACH : step;
    const inherited: Acceptance[] = [];
    for (const { shape: parent, path, declared, module, isIdle, isFollowed, overrides } of this.acceptances) {
      const shape = step === EVERY && parent.kind === 'object' ? undefined : childShape(parent, name);
      if (shape && shape.kind !== 'any' && !overrides?.(String(name)))
        inherited.push({ shape, path: [...path, name], declared, module, isIdle, isFollowed, overrides: undefined });
    }
    const covers = ({ isUsed, usedBut }: Marks): boolean =>
      isUsed || Boolean(usedBut?.some((overrides) => !overrides(String(name))));
    return new Readers(this.#all, sites, inherited, this.isCovered || this.marks.some(covers));
  }

  /** It is used with all of its parts, or with all that a `merge` leaves of it. */
  get isUsedWhole(): boolean {
    return this.marks.some(({ isUsed, usedBut }) => isUsed || usedBut);
  }

  /** Any of its keys may be read. */
  get isTable(): boolean {
    return (
      this.marks.some(({ isTable }) => isTable) ||
      this.acceptances.some(({ shape, isFollowed }) => !isFollowed && shape.kind === 'map')
    );
  }

  /** The names that code asks it for. */
  asks(): Map<string, Ask> {
    const asks = new Map<string, Ask>();
    for (const { asked } of this.marks)
      for (const [name, ask] of asked ?? []) if (!asks.get(name)?.isLive) asks.set(name, ask);
    return asks;
  }

  get objectAcceptances(): Acceptance[] {
    return this.acceptances.filter(({ shape }) => shape.kind === 'object');
  }

  /** The names that code asks it for, or that a type declares for it. */
  names(): Set<string> {
    const declared = this.acceptances.flatMap(({ shape }) =>
      shape.kind === 'object' ? [...shape.attributes.keys()] : [],
    );
    return new Set([...this.asks().keys(), ...declared]);
  }

  knows(name: string): boolean {
    return (
      this.marks.some(({ asked }) => asked?.has(name)) ||
      this.acceptances.some(({ shape }) => shape.kind === 'object' && shape.attributes.has(name))
    );
  }

  /** The code that asks for a name, or the type that declares it. */
  readerOf(name: string): Location | undefined {
    return (
      this.asks().get(name)?.at ??
      declarationOfAccepted(
        this.objectAcceptances.find(({ shape }) => childShape(shape, name)),
        name,
      )
    );
  }

  /** Whether anything is done with it or its parts, beyond copying it and asking whether it is there. */
  hasUse(withParts: boolean): boolean {
    const isUsed = (site: Site): boolean => {
      const marks = this.#all.get(site);
      if (marks && (marks.isUsed || marks.usedBut || marks.isKeyUsed || marks.acceptances)) return true;
      if (!withParts) return false;
      return (
        Boolean(marks?.asked || marks?.isTable || marks?.isIndexed) || [...(site.children?.values() ?? [])].some(isUsed)
      );
    };
    return this.sites.some(isUsed);
  }
}
