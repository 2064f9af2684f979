import type { Finding, Path } from '@tfshape/core';
import type { Document } from '@tfshape/documents';
import { type Data, type DataRecord, dataAt, isRecord } from '@tfshape/hcl';
import { type Origin, partOf, Site } from '@tfshape/hcl/origins';
import { holderOf } from './origins/blame.js';
import { locate, outlineAt, type Written } from './origins/place.js';

/** A document, or with `--each` one member of it. */
export interface Layer {
  readonly document: Document;
  readonly base: Path;
}

/** A finding about a path of the input, with the part of the text to underline. */
export interface Problem extends Finding {
  readonly path: Path;
  readonly part: 'key' | 'value';
}

/** The variables for one use of a module, with where each part of them was written. */
export class Input {
  readonly data: Data;
  readonly origin: Origin;
  readonly hasUnknown: boolean;
  /** Some scalar in it may not print as it was typed. */
  readonly hasRetyped: boolean;
  /** They are the arguments of a `module` block, where Terraform refuses an undeclared name. */
  readonly isCall: boolean;

  constructor(data: Data, origin: Origin, documents?: readonly Document[]) {
    this.data = data;
    this.origin = origin;
    this.hasUnknown = documents?.some(({ hasUnknown }) => hasUnknown) ?? true;
    this.hasRetyped = documents?.some(({ hasRetyped }) => hasRetyped) ?? true;
    this.isCall = !documents || documents.at(-1)?.format === 'module-call';
  }

  /** A later layer replaces whole variables of earlier ones. */
  static of(layers: readonly Layer[]): Input {
    const documents = layers.map(({ document }) => document);
    const parts = layers.map(({ document, base }): { data: Data; origin: Origin } => ({
      data: dataAt(document.data, base) ?? null,
      origin: base.reduce(partOf, new Site(document) as Origin),
    }));
    const alone = parts.length === 1 ? parts[0] : parts.find(({ data }) => data !== null && !isRecord(data));
    if (alone) return new Input(alone.data, alone.origin, documents);
    const data = Object.fromEntries(parts.flatMap((part) => Object.entries((part.data ?? {}) as DataRecord)));
    return new Input(data, { kind: 'merged', layers: parts }, documents);
  }

  /** What no layer has belongs in the top one. */
  originAt(path: Path): Origin {
    const { origin } = this;
    const top = origin.kind === 'merged' ? origin.layers.at(-1)?.origin : undefined;
    const isSupplied = path.length > 0 && dataAt(this.data, path.slice(0, 1)) !== undefined;
    return path.reduce(partOf, top && !isSupplied ? top : origin);
  }

  outlineAt(path: Path): ReturnType<typeof outlineAt> {
    return outlineAt(this.originAt(path));
  }

  /** For an input that was read from documents. */
  locate({ path, part }: Pick<Problem, 'path' | 'part'>): Written | undefined {
    const origin = holderOf(this.originAt(path));
    return origin.kind === 'site' ? locate({ origin, isKey: part === 'key' }) : undefined;
  }
}
