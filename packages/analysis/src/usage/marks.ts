import type { Location, Path } from '@tfshape/core';
import type { Data } from '@tfshape/hcl';
import { EVERY, type Site, type Step } from '@tfshape/hcl/origins';
import { declarationOf, type Module, type ModuleInterface, type Shape } from '@tfshape/model';

/** Code asks a mapping for a key by its name. */
export interface Ask {
  /** The first place that does. */
  readonly at: Location | undefined;
  /** Some code that runs asks. */
  isLive: boolean;
  /** Some code fails without the key, whatever the other inputs are. */
  isRequired: boolean;
}

/** A value is passed to a variable, where it must have this shape. */
export interface Acceptance {
  readonly shape: Shape;
  /** The call may not happen. */
  readonly isIdle: boolean;
  /** The module's code is evaluated, and shows what becomes of the value. */
  readonly isFollowed: boolean;
  /** Whether a `merge` on the way replaces a key. */
  readonly overrides: ((name: string) => boolean) | undefined;
  /** Where the shape stands among the variables of `declared`. */
  readonly path: Path;
  readonly declared: ModuleInterface;
  /** The code of `declared`, if it is at hand. */
  readonly module: Module | undefined;
}

/** Where the shape of an acceptance is declared, or that of one of its attributes. */
export function declarationOfAccepted(acceptance: Acceptance | undefined, ...below: Path): Location | undefined {
  return acceptance?.module && declarationOf(acceptance.module, [...acceptance.path, ...below]);
}

/** What the code does with one site. */
export class Marks {
  asked: Map<string, Ask> | undefined;
  acceptances: Acceptance[] | undefined;
  /** It is used with all of its parts. */
  isUsed = false;
  /** It is used by code that runs, and for more than a condition. */
  takesEffect = false;
  /** It is used whole, but for the keys that each of these says are replaced. */
  usedBut: ((name: string) => boolean)[] | undefined;
  /** Something depends on whether it is there. */
  isTested = false;
  /** The key that it stands under is used. */
  isKeyUsed = false;
  /** It is a table, from which a computed key picks. */
  isTable = false;
  /** It is indexed by a number. */
  isIndexed = false;
  /** What `try` or `lookup` gives in its place. */
  fallbacks: Data[] | undefined;
}

/** The sites that stand for one member of these: its own, and those for every member. */
export function childSites(sites: readonly Site[], step: Step): Site[] {
  const found: Site[] = [];
  for (const { children } of sites) {
    const [own, every] = [children?.get(step), step === EVERY ? undefined : children?.get(EVERY)];
    if (own) found.push(own);
    if (every) found.push(every);
  }
  return found;
}

/** A site, and those that stand for it among others. */
export function twinsOf(site: Site): Site[] {
  return site.parent ? childSites(twinsOf(site.parent), site.step) : [site];
}
