// Arguments against types, by their origins. That also covers what is unknown, and what stands in a branch that is not taken.
import { findingOf, type Location, nearNames, type Path, printPath, suggest } from '@tfshape/core';
import { type Data, describeType, type Expression, literalString, type Type } from '@tfshape/hcl';
import {
  type Built,
  convertedType,
  EVERY,
  impliedType,
  isCollection,
  isListed,
  isScalar,
  type Origin,
  originOf,
  type Site,
} from '@tfshape/hcl/origins';
import { containsSensitive, declarationOf, EACH, type ObjectShape, type Shape, typeOf } from '@tfshape/model';
import {
  documentOf,
  droppedKeysOf,
  type Fit,
  FitWalk,
  guessIntendedKey,
  locate,
  writtenKeyOf,
} from '@tfshape/validator/internal';
import type { Context } from '../run/context.js';
import { placeOfArgument } from '../run/expansion.js';
import type { Instance } from '../run/instance.js';
import { Search } from '../usage/dependence.js';
import { alternativesOf, USE } from '../usage/usage.js';
import type { Arguments } from './arguments.js';
import { isInCall } from './culprits.js';
import { Readers } from './readers.js';

function printFitPath(path: Path): string {
  return printPath(path).replaceAll(`["${EACH}"]`, '[*]');
}

/** Whether code could still read a part of an input by name through this origin. */
function carriesSites(origin: Origin): boolean {
  const partsOf = (part: Origin): readonly Origin[] => {
    if (part.kind === 'built') return [...part.members.values(), part.more];
    return part.kind === 'computed' && part.encodes !== undefined ? part.from : alternativesOf(part);
  };
  return new Search((part) => part.kind === 'text' || (part.kind === 'site' && !isScalar(part.type)), partsOf).reaches(
    origin,
  );
}

class ArgumentFitter {
  readonly loose: Origin[] = [];
  readonly #context: Context;
  readonly #args: Arguments;
  /** The data converts, so whatever is refused here is in a part that the data does not show. */
  readonly #judgesTypes: boolean;

  constructor({ context }: Instance, args: Arguments, judgesTypes: boolean) {
    this.#context = context;
    this.#args = args;
    // With all of the inputs at hand, what is not there does not fail.
    const isExact = context.purpose.previews || context.options.isComplete;
    this.#judgesTypes = judgesTypes && args.call !== undefined && !isExact;
  }

  visit(origin: Origin, fit: Fit): void {
    const { usage, secrecy } = this.#context;
    const { scope, isEntered } = this.#args;
    if (fit.shape.sensitive) secrecy.hide(origin);
    const isLoose =
      fit.shape.kind === 'any' ||
      origin.kind === 'text' ||
      (origin.kind === 'computed' && origin.encodes !== undefined);
    if (isLoose && isEntered) return;
    if (isLoose && carriesSites(origin)) return void this.loose.push(origin);
    if (origin.kind === 'site' && !isLoose) return void this.#site(origin, fit);
    if (isLoose || (origin.kind !== 'built' && origin.kind !== 'merged'))
      usage.use(origin, scope.isIdle ? USE.test : USE.live);
    else this.#compound(origin, fit);
    if (origin.kind === 'literal' && origin.data !== null && fit.isSure)
      this.#refuse(impliedType(origin.data), fit, locate({ origin }));
  }

  #site(site: Site, fit: Fit): void {
    const { usage, secrecy } = this.#context;
    const { declared, module, scope, isEntered } = this.#args;
    const { shape, path, overrides } = fit;
    usage.accept(site, {
      shape,
      path,
      declared,
      module,
      isIdle: Boolean(scope.isIdle),
      isFollowed: isEntered,
      overrides,
    });
    if (containsSensitive(shape)) secrecy.hideParts(site, shape);
    if (!isEntered && typeOf(shape).hasAny) this.loose.push(site);
    if (site.type.kind !== 'any' && !documentOf(site)) this.#compareTypes(site, fit);
  }

  /** A variable of the root meets a variable of a child. */
  #compareTypes(site: Site, fit: Fit): void {
    const { type } = site;
    const { shape, path } = fit;
    if (type.kind === 'object' && shape.kind === 'object') {
      for (const name of type.attributes.keys()) {
        const child = shape.attributes.get(name)?.shape;
        if (fit.overrides?.(name)) continue;
        if (child) this.#compareTypes(site.child(name), { shape: child, path: [...path, name], isSure: fit.isSure });
        else this.#context.afterwards.push(() => this.#droppedAttribute(site, name, shape, fit));
      }
      if (!fit.overrides) this.#requireAttributes(site, fit, undefined);
    } else if (isCollection(type) && 'element' in shape && (type.kind === 'map') === (shape.kind === 'map')) {
      this.#compareTypes(site.child(EVERY), { shape: shape.element, path: [...path, EACH], isSure: fit.isSure });
    } else if (fit.isSure && !fit.overrides && type.kind !== 'any') {
      this.#refuse(type, fit, undefined);
    }
  }

  /** A wide object may be passed to a narrower type on purpose, so only a near miss that nothing else reads is a mistake. */
  #droppedAttribute(site: Site, name: string, shape: ObjectShape, { path }: Fit): void {
    const { usage, findings, explainedSites } = this.#context;
    const unset = [...shape.attributes.keys()].filter(
      (other) => site.type.kind === 'object' && !site.type.attributes.has(other),
    );
    const [meant] = nearNames(name, unset);
    const at = this.#placeOf(path);
    if (meant === undefined || !at || Readers.of(usage.marks, site.child(name)).isRead) return;
    explainedSites.add(site.child(name));
    const message = `${printFitPath(path)} has no attribute ${name}, so Terraform drops it.`;
    const related = findings.related(
      this.#args.module && declarationOf(this.#args.module, [...path, meant]),
      'This is what the module takes.',
    );
    findings.add(at, {
      ...findingOf('unknown-attribute', message, `Did you mean ${meant}?`),
      path: [...path, name],
      related,
    });
  }

  #compound(origin: Origin, fit: Fit): void {
    const { usage, secrecy } = this.#context;
    const { shape } = fit;
    usage.test(origin);
    if (origin.kind === 'built') {
      for (const key of origin.keys?.values() ?? []) usage.use(key, USE.test);
      const { members, form } = origin;
      const isList = isListed(members);
      if (isList !== ['list', 'set', 'tuple'].includes(shape.kind) || isScalar(typeOf(shape))) {
        usage.use(origin, USE.test);
        const isPlaceholder = [...members.values()].length === 0 && form === 'written';
        if (fit.isSure && !isPlaceholder)
          this.#refuse(impliedType(isList ? [] : {}), fit, form === 'written' ? locate({ origin }) : undefined);
        return;
      }
      if (form === 'written' && !isList) {
        for (const name of members.keys())
          if (shape.kind !== 'object' || shape.attributes.has(name)) usage.noteWritten(origin, name);
        for (const name of droppedKeysOf(origin, fit)) {
          if (containsSensitive(shape)) secrecy.hide(members.get(name) as Origin);
          this.#context.afterwards.push(() => this.#droppedKey(origin, name, fit));
        }
        this.#repeatedKeys(origin, fit);
      }
    }
    if (!fit.overrides)
      this.#requireAttributes(
        origin,
        fit,
        origin.kind === 'built' && origin.form === 'written' ? locate({ origin }) : undefined,
      );
  }

  #repeatedKeys({ source, range, members }: Built, { path }: Fit): void {
    const node = range as Expression;
    if (!source || node.kind !== 'object' || isListed(members) || node.items.length === members.size) return;
    const seen = new Map<string, Expression>();
    for (const { key } of node.items) {
      const name = literalString(key);
      const earlier = name === undefined ? undefined : seen.get(name);
      if (name !== undefined) seen.set(name, key);
      if (!earlier || name === undefined) continue;
      const message = `This key is already set on line ${source.position(earlier.start).line}, and Terraform drops that value.`;
      this.#context.findings.add(
        { source, range: key, path: [...path, name] },
        findingOf('duplicate-key', message, 'Keep one of the two.'),
      );
    }
  }

  #droppedKey(object: Built, name: string, { path, shape }: Fit): void {
    const { usage, findings } = this.#context;
    const key = writtenKeyOf(object, name);
    const spot = key && locate({ origin: key });
    if (!spot || usage.readsWritten(object, name) || isListed(object.members)) return;
    const holder: Data = Object.fromEntries([...object.members.keys()].map((other) => [other, null]));
    const { help, remedy, intended } = guessIntendedKey(this.#args.declared, {}, [...path, name], holder);
    const isOwn = !this.#args.call || isInCall(this.#args.call, spot);
    const unset = shape.kind === 'object' ? [...shape.attributes.keys()].filter((other) => !(other in holder)) : [];
    if (!isOwn && nearNames(name, unset).length === 0 && suggest(name, unset) === undefined) return;
    const isRequired =
      shape.kind === 'object' &&
      shape.attributes.get(String(intended?.at(-1)))?.required &&
      unset.includes(String(intended?.at(-1)));
    const finding = findingOf(
      'unknown-attribute',
      `${printFitPath(path)} has no attribute ${printPath([name])}, so Terraform drops it.`,
      help,
    );
    const related = isOwn ? undefined : findings.related(this.#placeOf(path), 'The object is passed on here.');
    findings.add(
      { ...spot, path: [...path, name] },
      {
        ...finding,
        effect: isRequired && this.#judgesTypes ? 'rejected' : finding.effect,
        related,
        remedy: remedy?.kind === 'rename' ? remedy : undefined,
      },
    );
  }

  #requireAttributes(origin: Origin, { shape, path, isSure }: Fit, at: Location | undefined): void {
    if (shape.kind !== 'object' || !isSure || !this.#judgesTypes) return;
    for (const [name, { required }] of shape.attributes) {
      const keys = required ? this.#context.keys.of(origin) : undefined;
      if (!keys || keys.isOpen || keys.isEmpty || keys.names.has(name)) continue;
      // A near name is reported as the key to correct.
      if (
        origin.kind === 'built' &&
        nearNames(
          name,
          [...keys.names].filter((other) => !shape.attributes.has(other)),
        ).length > 0
      )
        continue;
      const finding = findingOf(
        'missing-attribute',
        `${printFitPath(path)} needs the attribute ${name}, which this value never has.`,
      );
      this.#add(at, { ...finding, path, remedy: at && { kind: 'add', name } }, path);
    }
  }

  #refuse(type: Type, { shape, path }: Fit, at: Location | undefined): void {
    if (!this.#judgesTypes || convertedType(type, typeOf(shape))) return;
    const found = type.kind === 'tuple' ? 'a list' : describeType(type);
    this.#add(
      at,
      {
        ...findingOf('wrong-type', `${printFitPath(path)} must be ${describeType(typeOf(shape))}, but it is ${found}.`),
        path,
      },
      path,
    );
  }

  #add(at: Location | undefined, finding: Parameters<Context['findings']['add']>[1], path: Path): void {
    const place = at ?? this.#placeOf(path);
    if (place) this.#context.findings.add(place, finding);
  }

  #placeOf([name]: Path): Location | undefined {
    const argument = this.#args.call?.inputs.get(String(name));
    return argument && placeOfArgument(argument);
  }
}

/** Marks what the types accept, and reports what they drop or refuse. Returns the parts that they leave open. */
export function fitArguments(caller: Instance, args: Arguments, judgesTypes: boolean): Origin[] {
  const fitter = new ArgumentFitter(caller, args, judgesTypes);
  const walk = new FitWalk((origin, fit) => fitter.visit(origin, fit));
  for (const [name, { given }] of args.converted) {
    const shape: Shape | undefined = args.declared.attributes.get(name)?.shape;
    if (shape) walk.walk(originOf(given), { shape, path: [name], isSure: true });
  }
  return fitter.loose;
}
