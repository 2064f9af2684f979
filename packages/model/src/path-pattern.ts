import { type Path, printPath } from '@tfshape/core';
import { childrenOf, type Data, isRecord } from '@tfshape/hcl';
import { childShape, childShapes, type Shape } from './shape.js';

/** The step that stands for every element of a collection. It is no string, since `*` is a legal key of a map. */
export const ANY_STEP: unique symbol = Symbol('any step');

export type PatternStep = string | number | typeof ANY_STEP;

/** A path that may lead to many values. */
export type PathPattern = readonly PatternStep[];

/** Reads names with dots between them, in which `*` is every element: `disks.*.size`. */
export function parsePathPattern(text: string): PathPattern {
  return text.split('.').map((step) => (step === '*' ? ANY_STEP : step));
}

/** `disks[*].size`. */
export function printPathPattern(pattern: PathPattern): string {
  const printStep = (step: string | number, index: number): string =>
    index === 0 ? printPath([step]) : printPath(['_', step]).slice(1);
  return pattern.map((step, index) => (step === ANY_STEP ? '[*]' : printStep(step, index))).join('');
}

/** Whether a pattern leads to one value only. */
export function isPath(pattern: PathPattern): pattern is Path {
  return !pattern.includes(ANY_STEP);
}

/** How many of the first steps of a path the pattern matches. */
export function matchingSteps(pattern: PathPattern, path: Path): number {
  const end = pattern.findIndex(
    (step, index) => index >= path.length || (step !== ANY_STEP && String(step) !== String(path[index])),
  );
  return end < 0 ? pattern.length : end;
}

export function matchesPattern(pattern: PathPattern, path: Path): boolean {
  return pattern.length === path.length && matchingSteps(pattern, path) === path.length;
}

/** The path of each value in `data` that the pattern leads to. */
export function* pathsMatching(data: Data | undefined, pattern: PathPattern, from: Path = []): Generator<Path> {
  const step = pattern[from.length];
  if (step === undefined) yield from;
  else if (step === ANY_STEP)
    for (const [key, child] of childrenOf(data)) yield* pathsMatching(child, pattern, [...from, key]);
  else if (isRecord(data) && Object.hasOwn(data, step)) yield* pathsMatching(data[step], pattern, [...from, step]);
}

/** The pattern of every shape within `shape`, parents first. */
export function* patternsIn(shape: Shape, from: PathPattern = []): Generator<PathPattern> {
  yield from;
  for (const [step, child] of childShapes(shape))
    yield* patternsIn(child, [...from, 'element' in shape ? ANY_STEP : step]);
}

/** Whether a value of this shape can have a part that the pattern leads to. */
export function canMatch(shape: Shape, [step, ...rest]: PathPattern): boolean {
  if (step === undefined || shape.kind === 'any') return true;
  if (step === ANY_STEP) return childShapes(shape).some(([, child]) => canMatch(child, rest));
  const isSequence = shape.kind === 'list' || shape.kind === 'set';
  const child = isSequence && !/^\d+$/.test(String(step)) ? undefined : childShape(shape, step);
  return child !== undefined && canMatch(child, rest);
}
