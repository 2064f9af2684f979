import { findingOf, type Path, printPath, type Remedy } from '@tfshape/core';
import type { Fragment } from '@tfshape/documents';
import { dereference, holdsOnlyAnchors, isBlank } from '@tfshape/documents';
import {
  Conversion,
  type ConversionIssue,
  type Data,
  type DataRecord,
  dataAt,
  describeType,
  isRecord,
  setMember,
  UNKNOWN,
} from '@tfshape/hcl';
import { isPath, type ModuleInterface, matchesPattern, shapeAt, typeOf } from '@tfshape/model';
import type { Input, Problem } from '../input.js';
import { subjectOf } from '../json-schema/violation.js';
import type { Secrets } from '../report/secrets.js';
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
    const unknownKeys = issues.flatMap(({ kind, path }) =>
      kind === 'dropped' ? this.#unknownKey(path, dataAt(data, path.slice(0, -1))) : [],
    );
    const byName = new Map<unknown, UnknownKey[]>();
    for (const key of unknownKeys)
      byName.get(key.intended?.at(-1))?.push(key) ?? byName.set(key.intended?.at(-1), [key]);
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

  /** Only undeclared keys count in a fragment, since the rest of the value is not known. */
  readFragment({ path, document }: Fragment): Problem[] {
    const shape = shapeAt(this.#context.module, path);
    const conversion = new Conversion(path);
    if (shape && document.data !== undefined) conversion.coerce(document.data, typeOf(shape));
    const dropped = conversion.issues.filter(({ kind }) => kind === 'dropped');
    return dropped
      .flatMap((issue) => this.#unknownKey(issue.path, dataAt(document.data, issue.path.slice(path.length, -1))))
      .map((key) => ({ ...key, layer: { document, base: [] }, pathInLayer: key.path.slice(path.length) }));
  }

  /** `holder` is the mapping that has the key. */
  #unknownKey(path: Path, holder: Data | undefined): UnknownKey[] {
    const { module, advise, secrets } = this.#context;
    const input = this.#input;
    if (path.length === 1 && path[0] === '$schema') return [];
    const advice = advise?.(path, dataAt(input.data, path));
    const guess: Partial<Guess> =
      advice === undefined && this.#guesses++ < MAX_GUESSES ? guessIntendedKey(module, input.data, path, holder) : {};
    const { intended, help = advice, remedy } = guess;
    const isMisspelt = remedy?.kind === 'rename' && remedy.isCertain;
    if (advice === undefined && !isMisspelt && this.#onlyHoldsAnchors(path)) return [];
    const name = printPath(secrets().safePath(path).slice(-1));
    const fault =
      path.length === 1
        ? `The module has no variable ${name}`
        : `${subjectOf(path.slice(0, -1), secrets())} has no attribute ${name}`;
    const key: UnknownKey = {
      ...findingOf('unknown-attribute', `${fault}, so Terraform drops it.`, help),
      messageIfRejected: `${fault}.`,
      path,
      part: 'key',
      remedy: remedy?.kind === 'move' ? { kind: 'move', to: [...input.layerOf(path).base, ...remedy.to] } : remedy,
      intended,
      meant: intended && isPath(intended) ? intended : undefined,
    };
    return [path.length === 1 && input.top.document.format === 'module-call' ? asRejection(key) : key];
  }

  /** A top-level key that exists to define anchors is meant to be dropped. */
  #onlyHoldsAnchors(path: Path): boolean {
    const { source, format } = this.#input.layerOf(path).document;
    const node =
      path.length === 1 && format === 'yaml' && source.text.includes('&') ? this.#input.placeOf(path)?.node : undefined;
    return node !== undefined && holdsOnlyAnchors(node, source);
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
    const path = [name];
    setMember(resolved, name, variable.nullable ? null : UNKNOWN);
    const node = variable.nullable && variable.default !== null && input.placeOf(path)?.node;
    if (!variable.nullable) {
      problems.push({
        ...findingOf('null-value', `${name} must not be null.`),
        effect: 'rejected',
        path,
        part: 'value',
      });
    } else if (node && isBlank(dereference(node))) {
      const message = `${name} is left blank, which is null, and null replaces its default.`;
      const help = 'Remove the key to get the default, or write null.';
      problems.push({ ...findingOf('blank-value', message, help), path, part: 'key' });
    }
  }
  return problems;
}

/** Converts an input as Terraform does. This step alone owns types, required and unknown keys, and defaults. */
export function convertInput(context: ConversionContext, input: Input, partial: boolean): ConvertedInput {
  const type = typeOf(context.module);
  const conversion = new Conversion();
  const coerced = conversion.coerce(input.data ?? {}, type);
  const written = isRecord(coerced)
    ? coerced
    : Object.fromEntries([...context.module.attributes.keys()].map((name): [string, Data] => [name, UNKNOWN]));
  const resolved = conversion.complete(written, type) as Record<string, Data>;
  const nullProblems = applyNulls(context, input, written, resolved);
  const { fragments } = input.top.document;
  const reader = new IssueReader(context, input);
  const problems =
    conversion.issues.length === 0 && !fragments
      ? nullProblems
      : [
          ...reader.read(conversion.issues, partial),
          ...nullProblems,
          ...(fragments ?? []).flatMap((fragment) => reader.readFragment(fragment)),
        ];
  const hasUnknown =
    conversion.issues.length + nullProblems.length > 0 || input.layers.some(({ document }) => document.hasUnknown);
  return { written, resolved, hasUnknown, problems };
}
