import { findingOf, groupBy, type Path, printPath, type Remedy } from '@tfshape/core';
import { dereference, holdsOnlyAnchors, isBlank } from '@tfshape/documents';
import {
  Conversion,
  type ConversionIssue,
  type Data,
  type DataRecord,
  dataAt,
  describeType,
  isRecord,
  type ObjectType,
  setMember,
  UNKNOWN,
} from '@tfshape/hcl';
import { isPath, type ModuleInterface, matchesPattern, typeOf, type Variable } from '@tfshape/model';
import type { Input, Problem } from '../input.js';
import { subjectOf } from '../json-schema/violation.js';
import type { Secrets } from '../report/secrets.js';
import { describeFirst } from '../report/selection.js';
import { type Guess, guessIntendedKey } from './intended-key.js';
import type { Advisor } from './rules.js';

export interface ConversionContext {
  readonly module: ModuleInterface;
  readonly advise: Advisor | undefined;
  secrets(): Secrets;
}

export interface ConversionProblem extends Problem {
  /** For an undeclared key, the one attribute that it was probably meant to be. */
  readonly meant?: Path | undefined;
  /** What to say instead, if Terraform refuses the input for what follows from this mistake. */
  readonly messageIfRejected?: string;
}

type UnknownKey = ConversionProblem & Pick<Guess, 'intended'>;

/** Each guess searches the interface, and nobody reads the advice on more keys of one input than this. */
const MAX_GUESSES = 2000;

export interface ConvertedInput {
  /** With Terraform's types, and without defaults. */
  readonly written: DataRecord;
  readonly resolved: DataRecord;
  readonly hasUnknown: boolean;
  readonly problems: readonly ConversionProblem[];
}

/** Turns what conversion met in one input into problems. */
class IssueReader {
  readonly #context: ConversionContext;
  readonly #input: Input;
  #guesses = 0;

  constructor(context: ConversionContext, input: Input) {
    this.#context = context;
    this.#input = input;
  }

  read(issues: readonly ConversionIssue[], partial: boolean): ConversionProblem[] {
    const { data } = this.#input;
    const unknownKeys = issues
      .map(({ kind, path }) =>
        kind === 'dropped' ? this.#unknownKey(path, dataAt(data, path.slice(0, -1))) : undefined,
      )
      .filter((key) => key !== undefined);
    if (issues.every(({ kind }) => kind === 'dropped')) return unknownKeys;
    const byName = groupBy(unknownKeys, ({ intended }) => intended?.at(-1));
    // A required attribute that is missing because its key is misspelt is one mistake, which Terraform refuses.
    const causes = new Set<UnknownKey>();
    const others = issues.flatMap((issue): Problem[] => {
      const { kind, path } = issue;
      if (kind === 'dropped' || (kind === 'missing' && partial && path.length === 1)) return [];
      const candidates = kind === 'missing' ? byName.get(path.at(-1)) : undefined;
      const cause = candidates?.find(({ intended = [] }) => matchesPattern(intended, path));
      if (cause) causes.add(cause);
      return cause ? [] : [this.#rejection(issue)];
    });
    return [...unknownKeys.map((key) => (causes.has(key) ? asRejection(key) : key)), ...others];
  }

  /** `holder` is the mapping that has the key. */
  #unknownKey(path: Path, holder: Data | undefined): UnknownKey | undefined {
    const { module, advise, secrets } = this.#context;
    const input = this.#input;
    if (path.length === 1 && path[0] === '$schema') return undefined;
    const advice = advise?.(path, dataAt(input.data, path));
    const guess: Partial<Guess> =
      advice === undefined && this.#guesses++ < MAX_GUESSES ? guessIntendedKey(module, input.data, path, holder) : {};
    const { intended, help = advice, remedy } = guess;
    const isMisspelt = remedy?.kind === 'rename' && remedy.isCertain;
    if (advice === undefined && !isMisspelt && this.#onlyHoldsAnchors(path)) return undefined;
    const name = printPath(secrets().safePath(path).slice(-1));
    const fault =
      path.length === 1
        ? `The module has no variable ${name}`
        : `${subjectOf(path.slice(0, -1), secrets())} has no attribute ${name}`;
    const { code, severity, effect, message } = findingOf('unknown-attribute', `${fault}, so Terraform drops it.`);
    const key: UnknownKey = {
      code,
      severity,
      effect,
      message,
      help,
      path,
      messageIfRejected: `${fault}.`,
      part: 'key',
      remedy:
        remedy?.kind === 'move'
          ? { kind: 'move', to: [...(input.outlineAt(path)?.path.slice(0, -path.length) ?? []), ...remedy.to] }
          : remedy,
      intended,
      meant: intended && isPath(intended) ? intended : undefined,
    };
    return path.length === 1 && input.isCall ? asRejection(key) : key;
  }

  /** A top-level key that exists to define anchors is meant to be dropped. */
  #onlyHoldsAnchors(path: Path): boolean {
    const place = path.length === 1 ? this.#input.outlineAt(path) : undefined;
    return place?.document.format === 'yaml' && holdsOnlyAnchors(place.node, place.document.source);
  }

  #rejection(issue: ConversionIssue): Problem {
    const { path } = issue;
    const secrets = this.#context.secrets();
    const subject = subjectOf(path, secrets);
    if (issue.kind === 'mismatch') {
      const { expected, found } = issue;
      const isCase = expected.kind === 'bool' && typeof found === 'string' && /^(?:true|false)$/i.test(found);
      const needsList = ['list', 'set'].includes(expected.kind) && !isRecord(found);
      const help =
        this.#context.advise?.(path, found) ??
        (isCase ? 'Write it in lower case.' : needsList ? 'Put a single value in brackets.' : undefined);
      return {
        ...findingOf(
          'wrong-type',
          `${subject} must be ${describeType(expected)}, but it is ${secrets.show(found, path)}.`,
          help,
        ),
        path,
        part: 'value',
      };
    }
    if (issue.kind === 'inconsistent') {
      return {
        ...findingOf('mixed-types', `The members of ${subject} must convert to one type, and these do not.`),
        path,
        part: 'key',
      };
    }
    const message =
      path.length === 1
        ? `The variable ${subject} is required.`
        : `${subjectOf(path.slice(0, -1), secrets)} needs the attribute ${path.at(-1)}.`;
    const remedy: Remedy = { kind: 'add', name: String(path.at(-1)) };
    return { ...findingOf('missing-attribute', message), path, part: 'key', remedy };
  }
}

/** For a mistake that Terraform would let through, but for what follows from it. */
export function asRejection<P extends ConversionProblem>(problem: P): P {
  return { ...problem, effect: 'rejected', message: problem.messageIfRejected ?? problem.message };
}

/** What is wrong with a null for a variable, if anything is. */
export function explainNull(
  name: string,
  { nullable, required, default: fallback }: Variable,
  input: Input,
): Problem[] {
  const path = [name];
  if (!nullable) {
    const finding = findingOf('null-value', `${name} must not be null.`);
    return required ? [{ ...finding, effect: 'rejected', path, part: 'value' }] : [];
  }
  const place = fallback === null ? undefined : input.outlineAt(path);
  if (!place?.exact || !isBlank(dereference(place.node))) return [];
  const message = `${name} is left blank, which is null, and null replaces its default.`;
  return [
    { ...findingOf('blank-value', message, 'Remove the key to get the default, or write null.'), path, part: 'key' },
  ];
}

/** A written null overrides a variable's default, unless the variable is not nullable. */
function applyNulls(
  { module }: ConversionContext,
  input: Input,
  written: DataRecord,
  resolved: Record<string, Data>,
): Problem[] {
  const problems: Problem[] = [];
  for (const name in written) {
    const variable = written[name] === null && module.attributes.get(name);
    if (!variable || (!variable.nullable && !variable.required)) continue;
    setMember(resolved, name, variable.nullable ? null : UNKNOWN);
    problems.push(...explainNull(name, variable, input));
  }
  return problems;
}

/** What conversion met in an input, in words. With `partial`, required variables may be absent. */
export function explainIssues(
  context: ConversionContext,
  input: Input,
  issues: readonly ConversionIssue[],
  partial: boolean,
): ConversionProblem[] {
  const reader = new IssueReader(context, input);
  return describeFirst(issues, (first) => reader.read(first, partial));
}

/** Converts an input as Terraform does. This step alone owns types, required and unknown keys, and defaults. */
export function convertInput(context: ConversionContext, input: Input, partial: boolean): ConvertedInput {
  const type = typeOf(context.module) as ObjectType;
  const conversion = new Conversion();
  const coerced = conversion.coerce(input.data ?? {}, type);
  const written = isRecord(coerced)
    ? coerced
    : Object.fromEntries([...context.module.attributes.keys()].map((name): [string, Data] => [name, UNKNOWN]));
  const resolved = conversion.completeVariables(written, type);
  const nullProblems = applyNulls(context, input, written, resolved);
  const { issues } = conversion;
  const problems =
    issues.length === 0 ? nullProblems : [...explainIssues(context, input, issues, partial), ...nullProblems];
  const hasUnknown = input.hasUnknown || nullProblems.length > 0 || issues.some(({ kind }) => kind !== 'dropped');
  return { written, resolved, hasUnknown, problems };
}
