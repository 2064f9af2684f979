import { findingOf, groupBy, isError, isRejection, lazy, memoizeWeakly, type Path, toPointer } from '@tfshape/core';
import { type Data, type DataRecord, dataAt, isRecord, mapChildren, UNKNOWN } from '@tfshape/hcl';
import type { ModuleInterface } from '@tfshape/model';
import type { Checker, CheckOptions, Judgement } from '../checker.js';
import type { Input, Problem } from '../input.js';
import { type Precompiled, SlowPatternError } from '../json-schema/ajv.js';
import { Secrets, secretNamesOf } from '../report/secrets.js';
import { Conditions } from './conditions.js';
import { Constraints } from './constraints.js';
import { findChangedText } from './retyped.js';
import { RuleRunner, type RuleSet } from './rules.js';
import {
  asRejection,
  type ConversionContext,
  type ConversionProblem,
  type ConvertedInput,
  convertInput,
} from './variables.js';

/** A copy in which the values at these paths are unknown, whether they were there or not. */
function withUnknowns(data: Data, paths: readonly Path[]): Data {
  if (paths.length === 0) return data;
  if (paths.some((path) => path.length === 0)) return UNKNOWN;
  const byStep = groupBy(paths, ([step = '']) => step);
  const added = isRecord(data) ? [...byStep.keys()].filter((step) => !Object.hasOwn(data, step)) : [];
  const changed = mapChildren(data, (child, step) =>
    withUnknowns(child, byStep.get(step)?.map((path) => path.slice(1)) ?? []),
  );
  return added.length === 0
    ? changed
    : ({ ...(changed as DataRecord), ...Object.fromEntries(added.map((step) => [step, UNKNOWN])) } as Data);
}

function identify({ path, code, message }: Problem): string {
  return `${toPointer(path)} ${code} ${message}`;
}

/** Keeps the first problem of each value. Two conditions of one value are independent, and both stay. */
function onePerValue(problems: readonly Problem[]): Problem[] {
  if (problems.length === 1) return [...problems];
  const kept = new Map<string, Problem>();
  for (const problem of problems.toSorted((a, b) => Number(isError(b)) - Number(isError(a)))) {
    const pointer = toPointer(problem.path);
    const first = kept.get(pointer);
    const isCondition = (found: Problem): boolean => found.code === 'condition' || found.code === 'unchecked';
    const onOtherPart =
      first &&
      first.part !== problem.part &&
      ![first, problem].some(({ code }) => code === 'blank-value' || code === 'missing-attribute');
    if (!first) kept.set(pointer, problem);
    else if ((isCondition(first) && isCondition(problem)) || (onOtherPart && isError(problem)))
      kept.set(first.message === problem.message ? pointer : identify(problem), problem);
    else if (isRejection(problem)) kept.set(pointer, asRejection(first));
  }
  return [...kept.values()];
}

/** Checks an input as Terraform would: conversion, then keywords, conditions and the module's own rules. */
export class TerraformChecker implements Checker {
  readonly secrets: () => Secrets;
  readonly #context: ConversionContext;
  readonly #constraints: Constraints;
  readonly #conditions: Conditions;
  readonly #rules: RuleRunner<unknown> | undefined;

  constructor(module: ModuleInterface, ruleSet?: RuleSet<unknown>, precompiled?: Precompiled) {
    this.secrets = lazy(() => new Secrets(secretNamesOf(module, ruleSet?.secretNames), module));
    this.#context = { module, advise: ruleSet?.advise, secrets: this.secrets };
    this.#constraints = new Constraints(module, this.secrets, precompiled);
    this.#conditions = new Conditions(module);
    this.#rules = ruleSet && new RuleRunner(ruleSet, module);
  }

  declares(name: string): boolean {
    return this.#context.module.attributes.has(name);
  }

  check(input: Input, { partial = false }: CheckOptions): Judgement {
    const converted = convertInput(this.#context, input, partial);
    const changedText = findChangedText(input, [converted.written, converted.resolved], this.secrets);
    const judged = this.#judge(converted);
    const found = converted.problems.length + changedText.length + judged.length;
    return {
      problems: found === 0 ? [] : onePerValue([...changedText, ...this.#withoutConsequences(converted, judged)]),
      values: () => Object.fromEntries(Object.entries(converted.resolved).filter(([, value]) => value !== UNKNOWN)),
    };
  }

  #judge({ written, resolved, hasUnknown }: ConvertedInput): Problem[] {
    try {
      const problems = this.#constraints.check(written, hasUnknown).map((problem) => this.#advised(problem, written));
      // A value that breaks the schema is unknown to the rules, which can then rely on the schema.
      const invalid = problems.map(({ path }) => path).filter((path) => path.length > 0);
      const sound = (data: DataRecord): DataRecord => withUnknowns(data, invalid) as DataRecord;
      const failed = this.#conditions.check(written, resolved, hasUnknown);
      const objections = this.#rules?.check(sound(written), sound(resolved), hasUnknown || invalid.length > 0) ?? [];
      return [...problems, ...failed, ...objections];
    } catch (error) {
      if (error instanceof SlowPatternError) return [{ ...findingOf('limit', error.message), path: [], part: 'key' }];
      throw error;
    }
  }

  #advised(problem: Problem, written: Data): Problem {
    return { ...problem, help: this.#context.advise?.(problem.path, dataAt(written, problem.path)) ?? problem.help };
  }

  /**
   * A misspelt key leaves its attribute unset, which can break a further demand. What goes away
   * when that attribute might be set follows from the misspelling, and only lends it its effect.
   */
  #withoutConsequences(converted: ConvertedInput, judged: readonly Problem[]): Problem[] {
    const { problems, written, resolved } = converted;
    const meant = judged.length === 0 ? [] : problems.flatMap((problem) => (problem.meant ? [problem.meant] : []));
    const unset = meant.filter((path) => (dataAt(written, path) ?? null) === null);
    if (unset.length === 0) return [...problems, ...judged];
    const [writtenOpen, resolvedOpen] = [written, resolved].map((data) => withUnknowns(data, unset)) as [
      DataRecord,
      DataRecord,
    ];
    const remaining = new Set(
      this.#judge({ problems, written: writtenOpen, resolved: resolvedOpen, hasUnknown: true }).map(identify),
    );
    const fatal = judged.filter((problem) => isRejection(problem) && !remaining.has(identify(problem)));
    const causes = new Set<ConversionProblem>();
    for (const { path } of fatal) causes.add(closestMisspelt(problems, path));
    return [
      ...problems.map((problem) => (causes.has(problem) ? asRejection(problem) : problem)),
      ...judged.filter((problem) => remaining.has(identify(problem))),
    ];
  }
}

const misspeltByPrefix = memoizeWeakly((problems: readonly ConversionProblem[]) => {
  const prefixes = (path: Path): string[] =>
    Array.from({ length: path.length + 1 }, (_, length) => toPointer(path.slice(0, length)));
  return new Map(
    problems.flatMap((key) => (key.meant ? prefixes(key.meant).map((prefix) => [prefix, key] as const) : [])),
  );
});

/** The misspelt key whose intended place shares the most steps with `path`. */
function closestMisspelt(problems: readonly ConversionProblem[], path: Path): ConversionProblem {
  return misspeltByPrefix(problems).get(toPointer(path)) ?? closestMisspelt(problems, path.slice(0, -1));
}
