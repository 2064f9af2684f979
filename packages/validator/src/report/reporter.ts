import {
  type Diagnostic,
  diagnose,
  type Excerpt,
  type Finding,
  memoizeWeakly,
  type Path,
  type Range,
  type Source,
  START_OF_FILE,
} from '@tfshape/core';
import type { Document, Note } from '@tfshape/documents';
import { rangeOf } from '@tfshape/documents';
import type { Input, Problem } from '../input.js';
import type { Secrets } from './secrets.js';
import { isTurnedOff } from './suppression.js';

const EXCERPT_WIDTH = 160;
const EXCERPT_LEAD = 60;

/** Gives findings their place in a file, and leaves out those that the user has turned off. */
export class Reporter {
  readonly #secrets: Secrets;
  readonly #maskedText: (document: Document) => { readonly text: string | undefined };

  constructor(secrets: Secrets) {
    this.#secrets = secrets;
    this.#maskedText = memoizeWeakly((document: Document) => ({ text: secrets.maskedText(document) }));
  }

  note(document: Document, { range, finding }: Note, disabled: ReadonlySet<string>): Diagnostic[] {
    return this.#report(document, range, finding, this.#secrets.safePath(finding.path ?? []), disabled);
  }

  problem(input: Input, problem: Problem, disabled: ReadonlySet<string>): Diagnostic[] {
    const { layer = input.layerOf(problem.path), pathInLayer = problem.path } = problem;
    const place = input.placeOf(pathInLayer, layer);
    const range = place ? rangeOf(place, problem.part) : START_OF_FILE;
    return this.#report(
      layer.document,
      range,
      problem,
      [...layer.base, ...this.#secrets.safePath(problem.path)],
      disabled,
    );
  }

  #report(document: Document, range: Range, finding: Finding, path: Path, disabled: ReadonlySet<string>): Diagnostic[] {
    const { source } = document;
    if (isTurnedOff(source, { range, finding }, disabled)) return [];
    return [
      diagnose(source, range, { ...finding, path }, this.#excerpt(document, source.position(range.start).line, range)),
    ];
  }

  /** Only the line itself is shown: its neighbours are not needed, and could hold a secret. */
  #excerpt(document: Document, line: number, range: Range): Excerpt | undefined {
    const { text } = this.#maskedText(document);
    const whole = document.source.lineRange(line);
    const start =
      whole.end - whole.start > EXCERPT_WIDTH ? Math.max(whole.start, range.start - EXCERPT_LEAD) : whole.start;
    const end = Math.min(whole.end, start + EXCERPT_WIDTH);
    if (text === undefined || start === end) return undefined;
    return {
      text: text.slice(start, end),
      underline: { start: range.start - start, end: Math.min(range.end, end) - start },
    };
  }
}

/** Diagnostics for notes that need no interface. They have no excerpt, since nothing says what in the file is secret. */
export function reportNotes(
  source: Source,
  notes: readonly Note[],
  disabled: ReadonlySet<string> = new Set(),
): Diagnostic[] {
  return notes
    .filter((note) => !isTurnedOff(source, note, disabled))
    .map(({ range, finding }) => diagnose(source, range, finding));
}
