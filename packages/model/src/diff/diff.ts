import { type Path, unwrap } from '@tfshape/core';
import { convertData, dataEquals, describeType, printDataInline } from '@tfshape/hcl';
import { fingerprint, namesRead, printCode, variablesRead } from '../code.js';
import { conditionsOf, keywordsFor, withDerivedKeywords, withoutDerivedKeywords } from '../keywords/derive.js';
import { isSensitive, redact, redactWords, sensitiveDefaults, withRedactedDefaults } from '../sensitive.js';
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
  type Variable,
  walkShapes,
} from '../shape.js';
import { type Change, change, renamed } from './change.js';
import { diffConstraints } from './constraints.js';
import { sparesOldInputs } from './old-inputs.js';
import { diffOutputs } from './outputs.js';
import { findRenames, type Named, onlyIn } from './renames.js';
import { diffRequirements } from './versions.js';

/** The defaults within a type that replaces one which had none, such as `any`. Callers get them unasked. */
function* defaultsWithin(after: Shape, path: Path, hidden: boolean): Generator<Change> {
  const shown = withRedactedDefaults(hidden ? { ...after, sensitive: true } : after);
  for (const [shape, within] of walkShapes(shown, path)) {
    if (shape.kind !== 'object') continue;
    for (const [name, { default: fallback }] of shape.attributes)
      if (fallback !== null)
        yield change([...within, name], 'major', 'default', `Now defaults to ${printDataInline(fallback)}.`);
  }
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
      if (before.kind === 'any' || before.kind === 'map') yield* defaultsWithin(after, path, secret);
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
    const named = ([name, { shape }]: [string, Attribute]): Named => ({ name, shape, description: shape.description });
    const added = onlyIn(after.attributes, before.attributes);
    const renames = findRenames(onlyIn(before.attributes, after.attributes).map(named), added.map(named));
    for (const [name, old] of before.attributes) {
      const newName = renames.get(name) ?? name;
      const now = after.attributes.get(newName);
      if (newName !== name) yield renamed([...path, name], 'name', newName);
      if (now) yield* this.#attributes(old, now, [...path, newName], hidden);
      else yield change([...path, name], 'major', 'name', 'Removed.');
    }
    const newNames = new Set(renames.values());
    for (const [name, attribute] of added) if (!newNames.has(name)) yield* this.#added(attribute, [...path, name]);
  }

  /** A new variable may bring a condition on the old ones. */
  *#added(attribute: Attribute, path: Path): Generator<Change> {
    yield change(
      path,
      attribute.required ? 'major' : 'minor',
      'name',
      attribute.required ? 'Added, and required.' : 'Added.',
    );
    if (!isVariable(attribute)) return;
    const readsOldVariable = (condition: Condition): boolean =>
      [...variablesRead([condition], this.#after.locals)].some((name) => this.#before.attributes.has(name));
    yield* this.#conditions([], attribute.conditions.filter(readsOldVariable), path);
  }

  *#attributes(before: Attribute, after: Attribute, path: Path, inSecret: boolean): Generator<Change> {
    const hidden = inSecret || isSensitive(before) || isSensitive(after);
    if (before.required !== after.required) {
      yield change(
        path,
        after.required ? 'major' : 'minor',
        'default',
        after.required ? 'Is now required.' : 'Is now optional.',
      );
    } else if (!sameDefault(before, after)) {
      const [old, now] = [before, after].map((side) =>
        printDataInline(redact(redact(side.default, before.shape), after.shape)),
      );
      yield change(
        path,
        'major',
        'default',
        hidden ? 'The default changed.' : `The default was ${old}, and is now ${now}.`,
      );
    }
    if (isVariable(before) && isVariable(after)) {
      // With no default to take its place, a null stays null.
      if (before.nullable !== after.nullable && !before.isDefaultWithheld && !after.isDefaultWithheld) {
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
  if (before.isDefaultWithheld || after.isDefaultWithheld)
    return [before, after].every((side) => side.isDefaultWithheld || side.default !== null);
  if (dataEquals(before.default, after.default)) return true;
  const [old, now] = [before, after].map((side) => convertData(side.default, typeOf(after.shape)));
  return old !== undefined && dataEquals(old, now);
}

/** `after` without the conditions that only something new can fail, and a change for each that an old variable gained. */
function setAsideHarmless(before: ModuleInterface, after: ModuleInterface): [ModuleInterface, Change[]] {
  const harmless = new Set(conditionsOf(after).filter((condition) => sparesOldInputs(condition, before, after)));
  if (harmless.size === 0) return [after, []];
  const bare = withoutDerivedKeywords(after);
  const attributes = new Map<string, Variable>();
  const changes: Change[] = [];
  for (const [name, variable] of bare.attributes) {
    attributes.set(name, {
      ...variable,
      conditions: variable.conditions.filter((condition) => !harmless.has(condition)),
    });
    for (const { test } of variable.conditions.filter(
      (condition) => harmless.has(condition) && before.attributes.has(name),
    ))
      changes.push(
        change(
          [name],
          'minor',
          'condition',
          `New condition, which only what is new can fail: ${unwrap(printCode(test))}`,
        ),
      );
  }
  return [{ ...bare, attributes }, changes];
}

/**
 * What changes for callers between two interfaces, each with the version bump that it needs.
 * Outputs and requirements are compared only when both sides know them.
 */
export function diffInterfaces(before: ModuleInterface, after: ModuleInterface): Change[] {
  const [compared, harmless] = setAsideHarmless(before, after);
  const rootOf = (module: ModuleInterface): Shape => module.contents ?? withDerivedKeywords(module);
  const secrets = [before, after].flatMap(sensitiveDefaults);
  // A condition or a list of allowed values may quote its variable's default.
  const mask = (found: Change): Change => {
    const texts = secrets.filter(({ path }) => path[0] === found.path[0]).flatMap((secret) => secret.texts);
    return found.renamedTo ? found : { ...found, message: redactWords(found.message, texts) };
  };
  return [
    ...[...new Comparison(before, compared).shapes(rootOf(before), rootOf(compared), [], false), ...harmless].map(mask),
    ...(before.outputs && after.outputs ? diffOutputs(before.outputs, after.outputs) : []),
    ...(before.requires && after.requires ? diffRequirements(before.requires, after.requires) : []),
  ];
}
