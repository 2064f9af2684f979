import { createHash } from 'node:crypto';
import { dirname } from 'node:path';
import { compareText, type Diagnostic, findingOf, groupBy, InputError, Source } from '@tfshape/core';
import { readDocument } from '@tfshape/documents';
import { type Data, dataAt, isList } from '@tfshape/hcl';
import type { Unchecked } from './jobs/job.js';
import { slashedFrom } from './paths.js';
import type { CheckResult } from './tally.js';

const FORMAT = 1;

/** One known finding. It holds no line and no value, so it survives moved lines and shows no secret. */
interface Entry {
  /** From the baseline's folder. */
  readonly file: string;
  readonly code: string;
  /** With `*` for each index, since items move too. */
  readonly pointer: string;
  /** Of the message, which tells apart the findings of one pointer. */
  readonly digest: string;
}

type Reported = Pick<Diagnostic, 'file' | 'code' | 'pointer' | 'message'>;

function entryOf({ file, code, pointer, message }: Reported, baseline: string): Entry {
  const withoutPositions = message.replace(/\[\d+\]|:\d+\b|\bline \d+/g, '');
  return {
    file: slashedFrom(dirname(baseline), file),
    code,
    pointer: pointer.replace(/\/\d+(?=\/|$)/g, '/*'),
    digest: createHash('sha256').update(withoutPositions).digest('hex').slice(0, 12),
  };
}

function asReported({ file, reason }: Unchecked): Reported {
  return { file, code: 'unchecked', pointer: '', message: reason };
}

function placeKey({ file, code, pointer }: Entry): string {
  return JSON.stringify([file, code, pointer]);
}

/** Whether a file is a baseline, and so no input. */
export function isBaseline({ text }: Source): boolean {
  return /"tfshape"\s*:\s*"baseline"/.test(text.slice(0, 100));
}

/** The text of a baseline at `path` that holds all that a check found. */
export function printBaseline({ diagnostics, unchecked }: CheckResult, path: string): string {
  const entries = [...diagnostics, ...unchecked.map(asReported)].map((found) => entryOf(found, path));
  const lines = entries.map((entry) => `\n    ${JSON.stringify(entry)}`).sort(compareText);
  return `{\n  "tfshape": "baseline",\n  "format": ${FORMAT},\n  "findings": [${lines.join(',')}\n  ]\n}\n`;
}

/** The findings that a team has accepted for now. */
export class Baseline {
  readonly #path: string;
  readonly #entries: readonly Entry[];

  /** Throws an `InputError` if the file is no baseline that this release can read. */
  constructor(source: Source) {
    const invalid = (message: string, help: string = 'Write it with --write-baseline.'): InputError =>
      InputError.in(source.name, findingOf('invalid-baseline', message, help));
    const { data } = readDocument(new Source(source.name, source.text), 'json');
    const findings = dataAt(data, ['findings']);
    if (dataAt(data, ['tfshape']) !== 'baseline') throw invalid('This is not a baseline, or it is not valid JSON.');
    if (dataAt(data, ['format']) !== FORMAT)
      throw invalid(`This baseline is not in format ${FORMAT}.`, 'Use the release of tfshape that wrote it.');
    if (!isList(findings)) throw invalid('This baseline has no list of findings.');
    const field = (finding: Data, name: keyof Entry): string => {
      const text = dataAt(finding, [name]);
      if (typeof text !== 'string') throw invalid(`A finding in this baseline has no ${name}.`);
      return text;
    };
    this.#path = source.name;
    this.#entries = findings.map((finding) => ({
      file: field(finding, 'file'),
      code: field(finding, 'code'),
      pointer: field(finding, 'pointer'),
      digest: field(finding, 'digest'),
    }));
  }

  newDiagnostics(diagnostics: readonly Diagnostic[]): Diagnostic[] {
    return this.#unknown(diagnostics, (diagnostic) => diagnostic);
  }

  newUnchecked(unchecked: readonly Unchecked[]): Unchecked[] {
    return this.#unknown(unchecked, asReported);
  }

  /** Each entry hides one finding: one with its message, or else one at its pointer, whose wording may have changed. */
  #unknown<Item>(items: readonly Item[], reported: (item: Item) => Reported): Item[] {
    const unused = groupBy(this.#entries, placeKey);
    const takesSame = (entry: Entry): boolean => {
      const left = unused.get(placeKey(entry)) ?? [];
      const index = left.findLastIndex(({ digest }) => digest === entry.digest);
      return index >= 0 && left.splice(index, 1).length > 0;
    };
    const takesAny = (entry: Entry): boolean =>
      entry.pointer !== '' && unused.get(placeKey(entry))?.pop() !== undefined;
    return items
      .map((item) => ({ item, entry: entryOf(reported(item), this.#path) }))
      .filter(({ entry }) => !takesSame(entry))
      .filter(({ entry }) => !takesAny(entry))
      .map(({ item }) => item);
  }
}
