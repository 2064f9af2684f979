import { dirname } from 'node:path';
import { type Library, libraryIn, repeatedKey, type Surroundings } from '@tfshape/analysis';
import {
  type Diagnostic,
  findingOf,
  type Host,
  InputError,
  LIMITS,
  type Location,
  memoize,
  type Source,
  START_OF_FILE,
} from '@tfshape/core';
import {
  type Attribute,
  type Body,
  type Environment,
  Evaluator,
  type FunctionTable,
  type HclFile,
  literalValue,
  parseHcl,
  problemFinding,
  UNKNOWN_VALUE,
  type Value,
} from '@tfshape/hcl';
import { type Observer, type Origin, originOf, Site, settled, withOrigin } from '@tfshape/hcl/origins';
import { documentOf, holderOf } from '@tfshape/validator/internal';
import type { Context } from '../context.js';
import { canonical } from '../paths.js';
import { surroundingsOf } from '../runs/surroundings.js';
import type { Note } from './feed.js';
import { keyIdOf } from './keys.js';
import { derivedFrom, mappingOf } from './mappings.js';

export interface ParsedFile extends HclFile {
  readonly source: Source;
}

/** Throws an `InputError` if the file cannot be read. */
export type Parse = (path: string) => ParsedFile;

/** Parses each file once, however many units include it. */
export function parserOver({ host }: Context): Parse {
  return memoize((path: string) => {
    const source = host.load(path);
    return { ...parseHcl(source.text), source };
  });
}

/** What the expressions of one file can refer to and call. */
export interface Scope {
  readonly source: Source;
  readonly functions: FunctionTable;
  readonly resolve: NonNullable<Environment['resolve']>;
}

/** Scaffolding tools keep files like these, which are no HCL until they are filled in. */
const TEMPLATE_MARK = /^[ \t]*(?:\{\{|[{<]%)|=[ \t]*(?:\{\{|<%)/m;
const TEMPLATE = 'It is a template. Check the files that are made from it.';

/** Ends a reading that is past a limit. */
class PastLimit {}

/** The evaluation of one unit or test file, and all that it comes across on the way. Paths here are canonical. */
export class Reading {
  readonly context: Context;
  readonly file: string;
  /** Every file that it has read. */
  readonly files = new Set<string>();
  /** The var files that are meant for it, and so need no other module. */
  readonly varFiles = new Set<string>();
  readonly notes: Note[] = [];
  readonly diagnostics: Diagnostic[] = [];
  /** What could not be checked, with the reason and the remedy. */
  readonly gaps: { readonly at: Location; readonly reason: string }[] = [];
  /** The keys that its code reads by name. */
  readonly readKeys = new Set<string>();
  /** The expressions in which the names of variables are written as such. */
  readonly inputPlaces: Location[] = [];
  readonly #parse: Parse;
  readonly #libraryIn: (folder: string) => Library;
  readonly #observer: Observer = {
    read: (target, step) => this.#noteRead(target, step),
    pick: (target, { data }) => void (typeof data === 'string' && this.#noteRead(originOf(target), data)),
    repeat: (range, earlier, { source }) =>
      void (source && this.notes.push({ at: { source, range }, finding: repeatedKey(source, range, earlier) })),
  };
  #steps = 0;
  #depth = 0;

  constructor(context: Context, parse: Parse, file: string) {
    this.context = context;
    this.file = file;
    this.#parse = parse;
    const load: Host['load'] = (path) => {
      this.files.add(canonical(path));
      return context.host.load(path);
    };
    const { host } = context;
    const surroundings: Surroundings = {
      ...surroundingsOf(context),
      host: {
        load,
        loadBytes: (path) => host.loadBytes(path),
        list: (folder) => host.list(folder),
        kindOf: (path) => host.kindOf(path),
        realPath: (path) => host.realPath(path),
      },
    };
    this.#libraryIn = memoize((folder: string) => libraryIn(folder, surroundings));
  }

  /** Runs the whole evaluation. `undefined` if it is past a limit, which is then among the notes. */
  within<T>(work: () => T): T | undefined {
    try {
      return work();
    } catch (error) {
      if (error instanceof PastLimit) return undefined;
      // The limits keep the stack shallow one by one, but not all together.
      if (!(error instanceof RangeError)) throw error;
      this.diagnostics.push(
        ...InputError.in(this.file, findingOf('limit', 'Its expressions and references nest too deeply.')).diagnostics,
      );
      return undefined;
    }
  }

  /** A configuration must not make a report show what is outside its repository. */
  isInReach(path: string): boolean {
    return this.#libraryIn(dirname(this.file)).isInReach(path);
  }

  /** `undefined` for a file that cannot be read or has a syntax error, which is then among the notes. */
  parse(path: string): ParsedFile | undefined {
    const file = this.#load(path, this.#parse);
    if (file?.problems.length && TEMPLATE_MARK.test(file.source.text)) {
      this.leaveUnchecked({ source: file.source, range: START_OF_FILE }, TEMPLATE);
      return undefined;
    }
    for (const problem of file?.problems ?? [])
      if (file)
        this.notes.push({ at: { source: file.source, range: problem.range }, finding: problemFinding(problem) });
    return file?.problems.length === 0 ? file : undefined;
  }

  /** The values of a var file that is meant for this unit or test. */
  varFile(path: string): Value {
    this.varFiles.add(canonical(path));
    return this.valuesIn(path);
  }

  /** The values of any var file. They are unknown if it cannot be read. */
  valuesIn(path: string): Value {
    const document = this.#load(path, (name) => this.context.loadVarFile(name));
    if (!document) return UNKNOWN_VALUE;
    for (const { range, finding } of document.notes)
      this.notes.push({ at: { source: document.source, range }, finding });
    return document.data === undefined ? UNKNOWN_VALUE : withOrigin(literalValue(document.data), new Site(document));
  }

  /** Terraform's functions, with paths that start at `folder`. A function that tfshape lacks has an unknown result. */
  functionsIn(folder: string): FunctionTable {
    return {
      get: (name) => {
        const definition = this.#libraryIn(canonical(folder)).functions.get(name) ?? 'unknowable';
        if (definition === 'unknowable' || !/^(?:yaml|json|csv)decode$/.test(name)) return definition;
        return {
          ...definition,
          call(args, spend, frame, range) {
            const result = definition.call(args, spend, frame, range);
            const holder = holderOf(originOf(result));
            if (result.failure || holder.kind !== 'site' || documentOf(holder)?.source.name) return result;
            // A text that code has made has no lines, so the call stands for all that it holds.
            return derivedFrom(
              { ...result, origin: { kind: 'literal', source: frame.source, range, data: '' } },
              result.data,
            );
          },
        };
      },
    };
  }

  /** The value of an attribute. A part that fails is unknown, and is listed as not checked unless `isIdle`. */
  evaluate({ value, nameRange }: Attribute, scope: Scope, isIdle: boolean = false): Value {
    const { source, functions, resolve } = scope;
    const at = { source, range: nameRange };
    if (++this.#depth > LIMITS.references)
      this.#stop(at, `References lead through more than ${LIMITS.references} values to this one, which is the limit.`);
    const evaluator = new Evaluator({ functions, resolve, observer: this.#observer });
    const outcome = evaluator.evaluate(value, undefined, { source, isIdle });
    this.#depth--;
    this.#steps += evaluator.steps;
    if (this.#steps > LIMITS.runSteps)
      this.#stop(at, `Evaluating the file takes more than ${LIMITS.runSteps} steps, which is the limit.`);
    const { failure } = outcome;
    const failedAt = failure && { source: failure.source ?? source, range: failure.range };
    if (failedAt && failure.limit) this.#stop(failedAt, failure.message);
    if (failedAt && !isIdle) this.leaveUnchecked(failedAt, `This cannot be evaluated. ${failure.message}`);
    return settled(outcome);
  }

  /** The attributes of a block, as a mapping. */
  evaluateBody({ attributes }: Body, scope: Scope): Value {
    return mappingOf(
      attributes.map((attribute) => ({
        name: attribute.name,
        value: this.evaluate(attribute, scope),
        key: { source: scope.source, range: attribute.nameRange },
      })),
    );
  }

  leaveUnchecked(at: Location, reason: string): void {
    this.gaps.push({ at, reason });
  }

  /** Lists its own file as not checked. */
  skipFile(reason: string): void {
    const source = this.#load(this.file, (path) => this.context.host.load(path));
    if (source) this.leaveUnchecked({ source, range: START_OF_FILE }, reason);
  }

  #noteRead(target: Origin, step: string | number): void {
    const id = typeof step === 'string' ? keyIdOf(target, step) : undefined;
    if (id !== undefined) this.readKeys.add(id);
  }

  #stop(at: Location, message: string): never {
    this.notes.push({ at, finding: findingOf('limit', message) });
    throw new PastLimit();
  }

  #load<T>(path: string, load: (path: string) => T): T | undefined {
    this.files.add(canonical(path));
    try {
      return load(canonical(path));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.diagnostics.push(...error.diagnostics);
      return undefined;
    }
  }
}
