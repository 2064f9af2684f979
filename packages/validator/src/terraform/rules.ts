import { type CodeDescription, findingOf, InputError, memoize, type Path } from '@tfshape/core';
import { type Data, type DataRecord, dataAt, isList, UNKNOWN } from '@tfshape/hcl';
import { ANY_STEP, canMatch, type ModuleInterface, type PatternStep, parsePathPattern } from '@tfshape/model';
import type { Problem } from '../input.js';

export interface Complaint {
  readonly message: string;
  readonly help?: string | undefined;
  /** The key is at fault, and not its value. */
  readonly onKey?: boolean;
  /** Steps from the tested value to the part of it to edit. */
  readonly below?: Path;
}

/** A test of each value that is written at a path, is known, and is not null. */
export interface Check<Context> {
  /** Names separated by dots, in which `*` is every element: `disks.*.size`. */
  readonly at: string;
  /** `value` has Terraform's types and no defaults. Reading an unknown ends the test in silence. */
  test(value: never, context: Context, path: Path): Complaint | string | false | undefined;
}

/** A test of each place where the last name of `at` is absent or null, in a mapping that is written. */
export interface AbsenceCheck<Context> {
  readonly at: string;
  absent(context: Context, path: Path): Complaint | string | false | undefined;
}

type AnyCheck<Context> = Check<Context> | AbsenceCheck<Context>;

export interface Rule<Context> extends CodeDescription {
  /** Limits the rule to some inputs, and spares the others its checks. */
  when?(context: Context): boolean;
  readonly checks: readonly AnyCheck<Context>[];
}

/** Advice for an undeclared key or a refused value, where the module's history explains it. */
export type Advisor = (path: Path, value: Data | undefined) => string | undefined;

/** What is known about one module beyond its variables. */
export interface RuleSet<Context> {
  /** In order: once a rule finds that the module ignores a value, no later one judges it. */
  readonly rules: readonly Rule<Context>[];
  /** What the checks share. `resolved` has the defaults filled in. It must read nothing until asked. */
  context(resolved: never, written: never): Context;
  readonly advise?: Advisor;
  /** The rules also serve interfaces that lack some of their places, such as edited copies of a schema. */
  readonly spansVersions?: boolean;
  /** Names of undeclared keys that people write secrets under. */
  readonly secretNames?: readonly string[];
}

interface Branch<Context> {
  readonly checks: { readonly rule: Rule<Context>; readonly check: Check<Context> }[];
  /** The checks for members of this value that are not set, each with its member's name. */
  readonly demands: { readonly rule: Rule<Context>; readonly check: AbsenceCheck<Context>; readonly name: string }[];
  readonly named: Map<PatternStep, Branch<Context>>;
  /** The branch for every member. */
  each: Branch<Context> | undefined;
}

/** Throws `UNKNOWN` at whoever reads an unknown part, so that no rule has to think of them. */
function guard<T>(data: T): T {
  if (data === UNKNOWN) throw UNKNOWN;
  if (typeof data !== 'object' || data === null) return data;
  return new Proxy(data, { get: (target, key) => guard(Reflect.get(target, key)) });
}

/** The result of `read`, or `undefined` if it meets an unknown. For a check that can go on without it. */
export function ifKnown<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (thrown) {
    if (thrown !== UNKNOWN) throw thrown;
    return undefined;
  }
}

function treeOf<Context>(rules: readonly Rule<Context>[]): Branch<Context> {
  const newBranch = (): Branch<Context> => ({ checks: [], demands: [], named: new Map(), each: undefined });
  const root = newBranch();
  const descend = (branch: Branch<Context>, step: PatternStep): Branch<Context> => {
    const child = (step === ANY_STEP ? branch.each : branch.named.get(step)) ?? newBranch();
    if (step === ANY_STEP) branch.each = child;
    else branch.named.set(step, child);
    return child;
  };
  for (const rule of rules) {
    for (const check of rule.checks) {
      const steps = parsePathPattern(check.at);
      if ('test' in check) steps.reduce(descend, root).checks.push({ rule, check });
      else
        steps
          .slice(0, -1)
          .reduce(descend, root)
          .demands.push({ rule, check, name: String(steps.at(-1)) });
    }
  }
  return root;
}

/** A check whose place no input can have would never fire, and so would pass everything. */
function assertPlacesExist<Context>(rules: readonly Rule<Context>[], module: ModuleInterface): void {
  for (const { code, checks } of rules) {
    for (const check of checks) {
      const steps = parsePathPattern(check.at);
      if (canMatch(module, steps) && ('test' in check || steps.at(-1) !== ANY_STEP)) continue;
      const message = `The rule ${code} looks at ${check.at}, which names no place in the interface.`;
      throw InputError.in(module.ruleSet ?? code, findingOf('invalid-schema', message));
    }
  }
}

/** One walk over what is written in one input. */
class RuleWalk<Context> {
  readonly problems: Problem[] = [];
  readonly #context: Context;
  readonly #hasUnknown: boolean;
  readonly #path: (string | number)[] = [];

  constructor(context: Context, hasUnknown: boolean) {
    this.#context = context;
    this.#hasUnknown = hasUnknown;
  }

  visitMembers({ named, each, demands }: Branch<Context>, parent: Data): void {
    if (isList(parent)) {
      parent.forEach((value, index) => {
        this.#visit(each, index, value);
        if (named.size > 0) this.#visit(named.get(String(index)), index, value);
      });
    } else if (each || named.size > 0) {
      for (const key in parent as DataRecord) {
        const value = (parent as DataRecord)[key] as Data;
        if (each) this.#visit(each, key, value);
        if (named.size > 0) this.#visit(named.get(key), key, value);
      }
    }
    for (const { rule, check, name } of demands) {
      if ((dataAt(parent, [name]) ?? null) !== null) continue;
      const path = [...this.#path, name];
      const result = ifKnown(() => check.absent(this.#context, path));
      if (result) this.#report(rule, result, path);
    }
  }

  #visit(branch: Branch<Context> | undefined, step: string | number, value: Data): void {
    if (!branch || value === null || value === UNKNOWN) return;
    this.#path.push(step);
    const isIgnored = branch.checks.length > 0 && this.#findsIgnored(branch, value);
    if (!isIgnored && typeof value === 'object') this.visitMembers(branch, value);
    this.#path.pop();
  }

  /** Runs the checks of one value. If the module ignores it, what is inside it does not matter. */
  #findsIgnored({ checks }: Branch<Context>, value: Data): boolean {
    for (const { rule, check } of checks) {
      const result = this.#hasUnknown
        ? this.#testGuarded(check, value)
        : check.test(value as never, this.#context, this.#path);
      if (!result) continue;
      this.#report(rule, result, this.#path);
      if (rule.effect === 'silent') return true;
    }
    return false;
  }

  #report({ code, severity, effect }: Rule<Context>, result: Complaint | string, at: Path): void {
    const { message, help, onKey, below = [] }: Complaint = typeof result === 'string' ? { message: result } : result;
    this.problems.push({
      code,
      severity,
      effect,
      message,
      help,
      path: [...at, ...below],
      part: onKey ? 'key' : 'value',
    });
  }

  #testGuarded(check: Check<Context>, value: Data): ReturnType<Check<Context>['test']> {
    return ifKnown(() => check.test(guard(value) as never, this.#context, this.#path));
  }
}

/** Runs the checks of a rule set. */
export class RuleRunner<Context> {
  readonly #ruleSet: RuleSet<Context>;
  readonly #conditional: readonly Rule<Context>[];
  /** By which of the conditional rules apply, as a string of digits. */
  readonly #treeFor: (applying: string) => Branch<Context>;

  /** Throws an `InputError` if a check is for a place that the module does not have. */
  constructor(ruleSet: RuleSet<Context>, module: ModuleInterface) {
    if (!ruleSet.spansVersions) assertPlacesExist(ruleSet.rules, module);
    this.#ruleSet = ruleSet;
    this.#conditional = ruleSet.rules.filter(({ when }) => when);
    this.#treeFor = memoize((applying: string) =>
      treeOf(ruleSet.rules.filter((rule) => applying[this.#conditional.indexOf(rule)] !== '0')),
    );
  }

  check(written: DataRecord, resolved: DataRecord, hasUnknown: boolean): Problem[] {
    const shown = (data: Data): never => (hasUnknown ? guard(data) : data) as never;
    const context = this.#ruleSet.context(shown(resolved), shown(written));
    let applying = '';
    for (const { when } of this.#conditional) applying += ifKnown(() => when?.(context)) ? '1' : '0';
    const walk = new RuleWalk(context, hasUnknown);
    walk.visitMembers(this.#treeFor(applying), written);
    return walk.problems;
  }
}
