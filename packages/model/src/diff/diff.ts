import { type Path, unwrap } from '@tfshape/core';
import { convertData, dataEquals, describeType, printDataInline } from '@tfshape/hcl';
import { fingerprint, namesRead, printCode } from '../code.js';
import { keywordsFor, withDerivedKeywords } from '../keywords/derive.js';
import { redact } from '../sensitive.js';
import {
  type Attribute,
  type Condition,
  childShape,
  childShapes,
  isVariable,
  type ModuleInterface,
  type ObjectShape,
  type Shape,
  typeOf,
} from '../shape.js';
import type { Aspect, Change } from './change.js';
import { diffConstraints } from './constraints.js';

function change(path: Path, bump: Change['bump'], aspect: Aspect, message: string): Change {
  return { path, bump, aspect, message };
}

/** Every value of the old type converts to the new one. */
function widens(before: Shape, after: Shape): boolean {
  return after.kind === 'any' || (after.kind === 'string' && (before.kind === 'number' || before.kind === 'bool'));
}

class Comparison {
  readonly #before: ModuleInterface;
  readonly #after: ModuleInterface;

  constructor(before: ModuleInterface, after: ModuleInterface) {
    this.#before = before;
    this.#after = after;
  }

  *shapes(before: Shape, after: Shape, path: Path, hidden: boolean): Generator<Change> {
    const secret = hidden || Boolean(before.sensitive || after.sensitive);
    if (
      before.kind !== after.kind ||
      (before.kind === 'tuple' && childShapes(before).length !== childShapes(after).length)
    ) {
      const message = `Was ${describeType(typeOf(before))}, and is now ${describeType(typeOf(after))}.`;
      const converts = this.#after.isTerraform || after.kind === 'any';
      yield change(path, widens(before, after) && converts ? 'minor' : 'major', 'type', message);
      if (widens(before, after)) yield* diffConstraints(before, after, path);
      return;
    }
    yield* diffConstraints(before, after, path);
    if (Boolean(before.sensitive) !== Boolean(after.sensitive)) {
      yield change(path, 'minor', 'sensitivity', after.sensitive ? 'Is now sensitive.' : 'Is no longer sensitive.');
    }
    if (before.deprecated !== after.deprecated) {
      yield change(
        path,
        before.deprecated ? 'patch' : 'minor',
        'wording',
        after.deprecated ? `Deprecated: ${unwrap(after.deprecated)}` : 'Is no longer deprecated.',
      );
    }
    if (before.description !== after.description) yield change(path, 'patch', 'wording', 'The description changed.');
    if (before.kind === 'object' && after.kind === 'object') yield* this.#objects(before, after, path, secret);
    else
      for (const [step, child] of childShapes(before))
        yield* this.shapes(child, childShape(after, step) as Shape, [...path, step], secret);
  }

  *#objects(before: ObjectShape, after: ObjectShape, path: Path, hidden: boolean): Generator<Change> {
    if (Boolean(before.open) !== Boolean(after.open)) {
      yield change(
        path,
        after.open ? 'minor' : 'major',
        'constraint',
        after.open ? 'Now allows other keys.' : 'No longer allows other keys.',
      );
    }
    for (const name of new Set([...before.attributes.keys(), ...after.attributes.keys()])) {
      const [old, now, at] = [before.attributes.get(name), after.attributes.get(name), [...path, name]];
      if (!now) yield change(at, 'major', 'name', 'Removed.');
      else if (!old)
        yield change(at, now.required ? 'major' : 'minor', 'name', now.required ? 'Added, and required.' : 'Added.');
      else yield* this.#attributes(old, now, at, hidden);
    }
  }

  *#attributes(before: Attribute, after: Attribute, path: Path, hidden: boolean): Generator<Change> {
    if (before.required !== after.required) {
      yield change(
        path,
        after.required ? 'major' : 'minor',
        'default',
        after.required ? 'Is now required.' : 'Is now optional.',
      );
    } else if (!sameDefault(before, after)) {
      const secret = hidden || before.shape.sensitive || after.shape.sensitive;
      const [old, now] = [before, after].map((side) =>
        printDataInline(redact(redact(side.default, before.shape), after.shape)),
      );
      yield change(
        path,
        'major',
        'default',
        secret ? 'The default changed.' : `The default was ${old}, and is now ${now}.`,
      );
    }
    if (isVariable(before) && isVariable(after)) {
      if (before.nullable !== after.nullable) {
        const message = after.nullable
          ? 'A null now stays null.'
          : `A null is now ${after.required ? 'refused' : 'replaced by the default'}.`;
        yield change(path, after.nullable && before.required ? 'minor' : 'major', 'type', message);
      }
      if (before.ephemeral !== after.ephemeral) {
        yield change(
          path,
          after.ephemeral ? 'minor' : 'major',
          'sensitivity',
          after.ephemeral ? 'Is now ephemeral.' : 'Is no longer ephemeral.',
        );
      }
      yield* this.#conditions(before.conditions, after.conditions, path);
    }
    yield* this.shapes(before.shape, after.shape, path, hidden);
  }

  /** Conditions that became keywords are compared as keywords. The others can only be compared as code. */
  *#conditions(before: readonly Condition[], after: readonly Condition[], path: Path): Generator<Change> {
    const [old, now] = [identify(before, this.#before), identify(after, this.#after)];
    const untranslated = (from: typeof old, among: typeof old, module: ModuleInterface): string[] =>
      [...from]
        .filter(([key, condition]) => !among.has(key) && !keywordsFor(condition, module))
        .map(([, { test }]) => unwrap(printCode(test)));
    const removed = untranslated(old, now, this.#before);
    for (const added of untranslated(now, old, this.#after)) {
      const replaced = removed.shift();
      yield change(
        path,
        'major',
        'condition',
        replaced ? `A condition was ${replaced}, and is now ${added}` : `New condition: ${added}`,
      );
    }
    for (const lifted of removed) yield change(path, 'minor', 'condition', `Condition lifted: ${lifted}`);
    for (const [key, { message }] of now) {
      const earlier = old.get(key)?.message;
      if (earlier && fingerprint(earlier) !== fingerprint(message))
        yield change(path, 'patch', 'wording', 'The message of a condition changed.');
    }
  }
}

/** A condition changes when a local value that it reads does. */
function identify(conditions: readonly Condition[], { locals }: ModuleInterface): Map<string, Condition> {
  return new Map(
    conditions.map((condition) => {
      const read = [...namesRead([condition.test], 'local', locals)].flatMap((name) => locals.get(name) ?? []);
      return [[condition.test, ...read].map(fingerprint).join(), condition];
    }),
  );
}

/** Both are completed with one type, so a change to a default inside them is reported there, once. */
function sameDefault(before: Attribute, after: Attribute): boolean {
  if (dataEquals(before.default, after.default)) return true;
  const [old, now] = [before, after].map((side) => convertData(side.default, typeOf(after.shape)));
  return old !== undefined && dataEquals(old, now);
}

/** What changes for callers between two interfaces, each with the version bump that it needs. */
export function diffInterfaces(before: ModuleInterface, after: ModuleInterface): Change[] {
  const [old, now] = [before, after].map((module) => module.contents ?? withDerivedKeywords(module)) as [Shape, Shape];
  return [...new Comparison(before, after).shapes(old, now, [], false)];
}
