import { EVERY, type Origin, type Site } from '@tfshape/hcl/origins';
import { documentOf } from '@tfshape/validator/internal';
import { type Level, topLevelOf, visitKeys } from '../findings/levels.js';
import { readablePartsOf, Search } from '../usage/dependence.js';
import { USE } from '../usage/usage.js';
import type { Context } from './context.js';

/** An instance of a module that does not exist, with the parts of its arguments that no type has judged. */
interface IdleInstance {
  readonly loose: readonly Origin[];
  walk(): void;
}

/** The site itself, or the collection for whose every member it stands. */
function writtenPartOf(site: Site): Site {
  const parent = site.parent && writtenPartOf(site.parent);
  return parent && (parent !== site.parent || site.step === EVERY) ? parent : site;
}

/** The keys that nothing has read so far, and all that leads to them. */
function waysToUnreadKeys({ files, usage }: Context): Set<Site> {
  const ways = new Set<Site>();
  const note = ({ site }: Level, keys: readonly string[] = []): void => {
    for (const key of keys) ways.add(site.child(key));
    for (let above: Site | undefined = site; above && !ways.has(above); above = above.parent) ways.add(above);
  };
  for (const decoded of files.decoded) visitKeys(topLevelOf(usage.marks, decoded), { unread: note, untouched: note });
  return ways;
}

/** Tells whether code could reach one of these sites, or a text still to be decoded, through an origin. */
function searchFor(sites: ReadonlySet<Site>): (origin: Origin) => boolean {
  const search = new Search(
    (origin) => origin.kind === 'site' && documentOf(origin) !== undefined && sites.has(writtenPartOf(origin)),
    readablePartsOf,
  );
  return (origin) => search.reaches(origin);
}

/**
 * Code that does not run still asks for its names, and that matters only to a key which nothing else reads.
 * So such code waits here, and most of it is never walked.
 */
export class IdleCode {
  /** Some was not walked, so the run does not know all that it reads. */
  hasSkipped = false;
  /** It has seen that every key is read, so nobody need look again. */
  isAllRead = false;
  readonly #context: Context;
  #bodies: (() => void)[] = [];
  #instances: IdleInstance[] = [];

  constructor(context: Context) {
    this.#context = context;
  }

  /** The body of a resource or a dynamic block. */
  addBody(walk: () => void): void {
    if (this.#context.purpose.walksAll) walk();
    else this.#bodies.push(walk);
  }

  addInstance(instance: IdleInstance): void {
    if (this.#context.purpose.walksAll) instance.walk();
    else this.#instances.push(instance);
  }

  /** Walks what could read a key that is still unread. That may turn up further code, and further keys. */
  settle(): void {
    while (this.#bodies.length + this.#instances.length > 0) {
      const ways = waysToUnreadKeys(this.#context);
      this.isAllRead = ways.size === 0;
      if (this.isAllRead || !this.#walkSome(ways)) break;
    }
    this.hasSkipped = this.#bodies.length > 0;
    for (const { loose } of this.#instances)
      for (const origin of loose) this.#context.usage.use(origin, USE.test | USE.escape);
  }

  #walkSome(ways: ReadonlySet<Site>): boolean {
    const bodies = this.#bodies.splice(0);
    for (const walk of bodies) walk();
    if (bodies.length > 0) return true;
    const reaches = searchFor(ways);
    const waiting = this.#instances.splice(0);
    const needed = new Set(waiting.filter(({ loose }) => loose.some(reaches)));
    this.#instances = waiting.filter((instance) => !needed.has(instance));
    for (const instance of needed) instance.walk();
    return needed.size > 0;
  }
}
