import { findingOf, type Path, printPath } from '@tfshape/core';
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
import { type ModuleInterface, shapeAt, typeOf } from '@tfshape/model';
import type { Input, Problem } from '../input.js';
import { subjectOf } from '../json-schema/violation.js';
import type { Secrets } from '../report/secrets.js';
import type { Advisor } from './rules.js';
import { guessIntent, matchesPath } from './strays.js';

export interface ConversionContext {
  readonly module: ModuleInterface;
  readonly advise: Advisor | undefined;
  secrets(): Secrets;
}

/** An undeclared key, with the attribute that it was probably meant to be. */
export interface Stray extends Problem {
  readonly meant?: Path | undefined;
}

export interface ConvertedInput {
  /** With Terraform's types, and without defaults. */
  readonly written: DataRecord;
  readonly resolved: DataRecord;
  readonly hasUnknown: boolean;
  readonly problems: readonly Stray[];
}

/** Turns what conversion met in one input into problems. */
class IssueReader {
  readonly #context: ConversionContext;
  readonly #input: Input;

  constructor(context: ConversionContext, input: Input) {
    this.#context = context;
    this.#input = input;
  }

  read(issues: readonly ConversionIssue[], partial: boolean): Stray[] {
    const strays = issues.flatMap(({ kind, path }) => (kind === 'dropped' ? this.#stray(path) : []));
    const byName = new Map<unknown, Stray[]>();
    for (const stray of strays)
      byName.get(stray.meant?.at(-1))?.push(stray) ?? byName.set(stray.meant?.at(-1), [stray]);
    const exact = new Map(strays.map((stray) => [printPath(stray.meant ?? []), stray]));
    const fatal = new Set<Stray>();
    const others = issues.flatMap((issue): Problem[] => {
      const { kind, path } = issue;
      if (kind === 'dropped' || (kind === 'missing' && partial && path.length === 1)) return [];
      const cause =
        kind === 'missing' &&
        (exact.get(printPath(path)) ??
          byName
            .get(path.at(-1))
            ?.slice(0, 10)
            .find(({ meant }) => meant && matchesPath(meant, path)));
      if (cause) fatal.add(cause);
      return cause ? [] : [this.#refusal(issue)];
    });
    return [...strays.map((stray) => (fatal.has(stray) ? asRejection(stray) : stray)), ...others];
  }

  /** Only undeclared keys count in a fragment, since the rest of the value is not known. */
  readFragment({ path, document }: Fragment): Problem[] {
    const shape = shapeAt(this.#context.module, path);
    const conversion = new Conversion(path);
    if (shape && document.data !== undefined) conversion.coerce(document.data, typeOf(shape));
    const dropped = conversion.issues.filter(({ kind }) => kind === 'dropped');
    return dropped
      .flatMap((issue) => this.#stray(issue.path))
      .map((stray) => ({ ...stray, layer: { document, base: [] }, pathInLayer: stray.path.slice(path.length) }));
  }

  #stray(path: Path): Stray[] {
    const { module, advise, secrets } = this.#context;
    const input = this.#input;
    if (path.length === 1 && path[0] === '$schema') return [];
    const advice = advise?.(path, dataAt(input.data, path));
    const guess = guessIntent(module, input.data, path);
    if (advice === undefined && guess.meant?.length !== path.length && this.#onlyHoldsAnchors(path)) return [];
    const name = printPath(secrets().safePath(path).slice(-1));
    const refused = path.length === 1 && input.top.document.format === 'module-call';
    const fault =
      path.length === 1
        ? `The module has no variable ${name}`
        : `${subjectOf(path.slice(0, -1), secrets())} has no attribute ${name}`;
    const message = refused ? `${fault}.` : `${fault}, so Terraform drops it.`;
    const effect = refused ? 'rejected' : 'silent';
    return [
      {
        code: 'unknown-attribute',
        severity: 'error',
        effect,
        message,
        help: advice ?? guess.help,
        path,
        part: 'key',
        meant: advice ? undefined : guess.meant,
      },
    ];
  }

  /** A top-level key that exists to define anchors is meant to be dropped. */
  #onlyHoldsAnchors(path: Path): boolean {
    const { source, format } = this.#input.layerOf(path).document;
    const node =
      path.length === 1 && format === 'yaml' && source.text.includes('&') ? this.#input.placeOf(path)?.node : undefined;
    return node !== undefined && holdsOnlyAnchors(node, source);
  }

  #refusal(issue: ConversionIssue): Problem {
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
    return { ...findingOf('missing-attribute', message), path, part: 'key' };
  }
}

/** For a mistake that Terraform would let through, but for what follows from it. */
export function asRejection<P extends Problem>(problem: P): P {
  return { ...problem, effect: 'rejected', message: problem.message.replace(/, so Terraform drops it\.$/, '.') };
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
      problems.push({
        code: 'blank-value',
        severity: 'warning',
        effect: 'silent',
        message,
        help: 'Remove the key to get the default, or write null.',
        path,
        part: 'key',
      });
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
