// Arguments against types, by their origins. That also covers what is unknown, and what stands in a branch that is not taken.
import type { Path } from '@tfshape/core';
import type { Type } from '@tfshape/hcl';
import {
  type Built,
  EVERY,
  impliedType,
  isCollection,
  isListed,
  isScalar,
  isSequence,
  type Origin,
  originOf,
  type Site,
} from '@tfshape/hcl/origins';
import { containsSensitive, EACH, type ObjectShape, typeOf } from '@tfshape/model';
import { documentOf, droppedKeysOf, type Fit, FitWalk } from '@tfshape/validator/internal';
import type { Instance } from '../run/instance.js';
import { readablePartsOf, Search } from '../usage/dependence.js';
import { USE } from '../usage/usage.js';
import type { Arguments } from './arguments.js';
import { reportDroppedAttribute, reportDroppedKey } from './dropped.js';
import type { Fitting } from './fitting.js';
import { Readers } from './readers.js';
import { checkRequired, checkType } from './refused.js';

/** Decoding such a text gives its keys back. */
function isEncoded(origin: Origin): boolean {
  return origin.kind === 'text' || (origin.kind === 'computed' && origin.encodes !== undefined);
}

/** Code could still read a part of it by name. */
function hasParts(origin: Origin): boolean {
  return origin.kind === 'text' || (origin.kind === 'site' && !isScalar(origin.type));
}

function declaresAttributes(type: Type): boolean {
  return isCollection(type) ? declaresAttributes(type.element) : type.kind === 'object' || type.kind === 'tuple';
}

/** Lint judges only declared attributes, so it need not follow any other part of a variable into a module. */
function hasDeclaredParts(origin: Origin): boolean {
  return origin.kind === 'site' && declaresAttributes(origin.type);
}

/** A module may pass such an object on to a type that drops one of its keys. */
function hasWrittenKeys(origin: Origin): boolean {
  return origin.kind === 'built' && origin.form === 'written' && !isListed(origin.members) && origin.members.size > 0;
}

class ArgumentFitter {
  /** The parts that no type judges, so that only the module's code can tell what becomes of them. */
  readonly loose: Origin[] = [];
  readonly #fitting: Fitting;

  constructor(fitting: Fitting) {
    this.#fitting = fitting;
  }

  visit(origin: Origin, fit: Fit): void {
    const { usage, secrecy } = this.#fitting.context;
    if (fit.shape.sensitive) secrecy.hide(origin);
    if (fit.shape.kind === 'any' || isEncoded(origin)) return void this.#untyped(origin, fit);
    switch (origin.kind) {
      case 'site':
        return void this.#site(origin, fit);
      case 'built':
        return void this.#built(origin, fit);
      case 'merged':
        usage.test(origin);
        return void checkRequired(this.#fitting, origin, fit);
      default:
        this.#use(origin);
        if (origin.kind === 'literal' && origin.data !== null)
          checkType(this.#fitting, origin, impliedType(origin.data), fit);
    }
  }

  #use(origin: Origin): void {
    const { context, args } = this.#fitting;
    context.usage.use(origin, args.scope.isIdle ? USE.test : USE.live);
  }

  /** Whether entering the module could tell more about a value than that it is used. */
  #isWorthFollowing(origin: Origin, path: Path): boolean {
    const { context, args } = this.#fitting;
    const holds = (isFound: (part: Origin) => boolean): boolean => new Search(isFound, readablePartsOf).reaches(origin);
    if (!context.purpose.staysInRoot) return holds(hasParts);
    if (path.length > 1) return holds(hasDeclaredParts);
    return holds(hasParts) || (Boolean(args.module?.calls.size) && holds(hasWrittenKeys));
  }

  #untyped(origin: Origin, { path }: Fit): void {
    if (this.#fitting.args.isEntered) return;
    if (!this.#isWorthFollowing(origin, path)) return void this.#use(origin);
    this.loose.push(origin);
    if (origin.kind === 'site') this.#leaveToModule(origin);
  }

  /** If a module ignores all of a value that it declares as `any`, the mistake is its own unread declaration. */
  #leaveToModule(site: Site): void {
    const { usage, afterwards, explainedSites, purpose } = this.#fitting.context;
    if (!purpose.staysInRoot) return;
    afterwards.push(() => {
      if (!Readers.of(usage.marks, site).isRead) explainedSites.add(site);
    });
  }

  #site(site: Site, fit: Fit): void {
    const { usage, secrecy } = this.#fitting.context;
    const { declared, module, scope, isEntered } = this.#fitting.args;
    const { shape, path, overrides } = fit;
    const isIdle = Boolean(scope.isIdle);
    usage.accept(site, { shape, path, declared, module, isIdle, isFollowed: isEntered, overrides });
    if (containsSensitive(shape)) secrecy.hideParts(site, shape);
    if (!isEntered && typeOf(shape).hasAny && this.#isWorthFollowing(site, path)) this.loose.push(site);
    if (!documentOf(site)) this.#compareTypes(site, fit);
  }

  /** A variable of the root meets a variable of a child. */
  #compareTypes(site: Site, fit: Fit): void {
    const { type } = site;
    const { shape, path, isSure, overrides } = fit;
    if (shape.kind === 'any') return void this.#leaveToModule(site);
    if (type.kind === 'any') return;
    if (type.kind === 'object' && shape.kind === 'object')
      return void this.#compareAttributes(site, type.attributes.keys(), shape, fit);
    const isSameKind = isCollection(type) && (type.kind === 'map') === (shape.kind === 'map');
    if (isSameKind && 'element' in shape)
      this.#compareTypes(site.child(EVERY), { shape: shape.element, path: [...path, EACH], isSure });
    else if (!overrides) checkType(this.#fitting, site, type, fit);
  }

  #compareAttributes(site: Site, names: Iterable<string>, shape: ObjectShape, fit: Fit): void {
    const fitting = this.#fitting;
    const { path, isSure, overrides } = fit;
    for (const name of names) {
      if (overrides?.(name)) continue;
      const child = shape.attributes.get(name)?.shape;
      if (child) this.#compareTypes(site.child(name), { shape: child, path: [...path, name], isSure });
      else fitting.context.afterwards.push(() => reportDroppedAttribute(fitting, site, name, { shape, path }));
    }
    // A near miss is reported as the name to correct, and that comes first.
    fitting.context.afterwards.push(() => checkRequired(fitting, site, fit));
  }

  #built(built: Built, fit: Fit): void {
    const { usage } = this.#fitting.context;
    usage.test(built);
    // An object type judges the keys of what is copied.
    if (built.form !== 'copy' || fit.shape.kind !== 'object')
      for (const key of built.keys?.values() ?? []) usage.use(key, USE.test);
    const wanted = typeOf(fit.shape);
    const isList = isListed(built.members);
    if (isScalar(wanted) || isList !== isSequence(wanted)) return void this.#misfit(built, fit);
    if (built.form === 'written' && !isList) this.#writtenObject(built, fit);
    checkRequired(this.#fitting, built, fit);
  }

  /** A list where a mapping is wanted, or the like. */
  #misfit(built: Built, fit: Fit): void {
    const { members, form } = built;
    this.#fitting.context.usage.use(built, USE.test);
    const isPlaceholder = form === 'written' && [...members.values()].length === 0;
    if (!isPlaceholder) checkType(this.#fitting, built, impliedType(isListed(members) ? [] : {}), fit);
  }

  #writtenObject(object: Built, fit: Fit): void {
    const fitting = this.#fitting;
    const { usage, secrecy, afterwards } = fitting.context;
    const { shape, path } = fit;
    const dropped = droppedKeysOf(object, fit);
    for (const [step, member] of object.members.entries()) {
      const name = String(step);
      if (shape.kind !== 'object' || shape.attributes.has(name)) usage.noteWritten(object, name);
      else if (dropped.includes(name)) {
        // It may be meant for a sensitive place at another level.
        if (containsSensitive(fitting.args.declared)) secrecy.hide(member);
        afterwards.push(() => reportDroppedKey(fitting, object, name, { shape, path }));
      }
    }
  }
}

/** Marks what the types accept, and reports what they drop or refuse. Returns the parts that they leave open. */
export function fitArguments({ context }: Instance, args: Arguments, converts: boolean): Origin[] {
  // With all of the inputs at hand, what is not there does not fail.
  const isExact = context.purpose.previews || context.options.isComplete;
  const fitter = new ArgumentFitter({ context, args, judgesTypes: converts && args.call !== undefined && !isExact });
  const call = args.isEntered ? args.call : undefined;
  const walk = new FitWalk((origin, fit) => fitter.visit(origin, fit), call && context.fitWalks.get(call));
  if (call) context.fitWalks.set(call, walk);
  args.converted.forEach((converted, name) => {
    const shape = args.declared.attributes.get(name)?.shape;
    if (!shape || args.siblings?.fitted.has(converted)) return;
    walk.walk(originOf(converted.given), { shape, path: [name], isSure: true });
    if (converts && args.siblings?.converted.has(name)) args.siblings.fitted.add(converted);
  });
  return fitter.loose;
}
