import type { Path } from '@tfshape/core';
import {
  type Built,
  type Converted,
  EVERY,
  isListed,
  isSequence,
  NOTHING,
  type Origin,
  ownerOf,
  readOf,
} from '@tfshape/hcl/origins';
import { childShape, EACH, type Shape } from '@tfshape/model';

/** A part of a value meets a part of an interface. */
export interface Fit {
  readonly shape: Shape;
  readonly path: Path;
  /** It is no fallback of a `try` or the like, which may never be taken. */
  readonly isSure: boolean;
  /** Given for one layer of a `merge`: whether a later layer replaces this key. */
  readonly overrides?: ((name: string) => boolean) | undefined;
}

function unsure({ shape, path, overrides }: Fit): Fit {
  return { shape, path, isSure: false, overrides };
}

type Seen = Map<Shape, Set<Origin>>;

/** Pairs each part of a value with the shape that it must have, in every alternative, known or not. */
export class FitWalk {
  readonly #visit: (origin: Origin, fit: Fit) => void;
  readonly #seen: Seen = new Map();
  readonly #seenUnsure: Seen;

  /**
   * `visit` gets everything but choices and conversions. What meets `any` it gets as it is. The alternatives that an
   * `earlier` walk has been through are left out, since each instance of a call can have all the others' as its own.
   */
  constructor(visit: (origin: Origin, fit: Fit) => void, earlier?: FitWalk) {
    this.#visit = visit;
    this.#seenUnsure = earlier ? earlier.#seenUnsure : new Map();
  }

  walk(origin: Origin, fit: Fit): void {
    if (origin === NOTHING) return;
    if (fit.shape.kind === 'any' || origin.kind === 'site' || origin.kind === 'literal')
      return void this.#visit(origin, fit);
    const byShape = fit.isSure ? this.#seen : this.#seenUnsure;
    const seen = byShape.get(fit.shape);
    if (seen?.has(origin) || (!fit.isSure && this.#seen.get(fit.shape)?.has(origin))) return;
    if (seen) seen.add(origin);
    else byShape.set(fit.shape, new Set<Origin>().add(origin));
    switch (origin.kind) {
      case 'secret':
        return void this.walk(origin.inner, fit);
      case 'choice': {
        this.walk(origin.taken, fit);
        const isSure =
          fit.isSure && (origin.test !== undefined || origin.others.length === 1) && origin.taken === NOTHING;
        const alternative = isSure === fit.isSure ? fit : unsure(fit);
        for (const other of origin.others) this.walk(other, alternative);
        return;
      }
      case 'converted':
        return void this.#converted(origin, fit);
      case 'merged':
        this.#visit(origin, fit);
        for (const [index, layer] of origin.layers.entries()) {
          const overrides = (name: string): boolean => {
            const owner = ownerOf(origin, name);
            return (
              (owner !== undefined && owner !== layer && origin.layers.includes(owner, index)) ||
              Boolean(fit.overrides?.(name))
            );
          };
          this.walk(layer.origin, { shape: fit.shape, path: fit.path, isSure: fit.isSure, overrides });
        }
        return;
      case 'built':
        this.#visit(origin, fit);
        return void this.#members(origin, fit);
      default:
        this.#visit(origin, fit);
    }
  }

  #into(origin: Origin, { shape, path, isSure }: Fit, step: string | number): void {
    const child = childShape(shape, step);
    if (child) this.walk(origin, { shape: child, path: [...path, step], isSure });
  }

  #members({ members, more, form, over }: Built, fit: Fit): void {
    if (isListed(members) !== isSequence(fit.shape)) return;
    members.forEach((member, step) => void (fit.overrides?.(String(step)) || this.#into(member, fit, step)));
    if ('element' in fit.shape) this.#into(more, fit, EACH);
    else if (form === 'copy' && over?.[0]) this.walk(over[0], unsure(fit));
    else if (more !== NOTHING) this.walk(more, { ...fit, shape: { kind: 'any', constraints: [] } });
  }

  /** An earlier interface has judged all but what it left as `any`. */
  #converted(origin: Converted, fit: Fit): void {
    const { type } = origin;
    if (!type.hasAny) return void this.#visit(origin, fit);
    if ('element' in type && type.element.kind === 'any') return void this.walk(origin.inner, fit);
    if ('element' in fit.shape) return void this.#into(readOf(origin, EVERY), fit, EACH);
    if (fit.shape.kind === 'object')
      for (const name of fit.shape.attributes.keys()) this.#into(readOf(origin, name), fit, name);
  }
}

/** The keys that are written in code, and that the shape which they meet does not declare. */
export function droppedKeysOf(origin: Origin, { shape, overrides }: Fit): string[] {
  if (origin.kind !== 'built' || origin.form !== 'written' || isListed(origin.members) || shape.kind !== 'object')
    return [];
  return [...origin.members.keys()].filter((name) => !shape.attributes.has(name) && !overrides?.(name));
}
