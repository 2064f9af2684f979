import {
  type Diagnostic,
  diagnose,
  type Excerpt,
  type Finding,
  isRejection,
  memoizeWeakly,
  type Path,
  type Range,
  START_OF_FILE,
} from '@tfshape/core';
import type { Document, Note } from '../documents/document.js';
import { rangeOf } from '../documents/outline.js';
import type { Input, Problem } from '../input.js';
import type { Secrets } from './secrets.js';

const EXCERPT_WIDTH = 160;
const EXCERPT_LEAD = 60;
const IGNORE_COMMENT = /(?:#|\/\/) *tfshape-ignore:? +([\w, -]+)/;

/** Gives findings their place in a file, and leaves out those that the user has turned off. */
export class Reporter {
  readonly #secrets: Secrets;
  readonly #maskedText: (document: Document) => { readonly text: string | undefined };
  readonly #hasIgnores = memoizeWeakly(({ source }: Document) => IGNORE_COMMENT.test(source.text));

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
    const { line } = document.source.position(range.start);
    // What Terraform refuses, or tfshape cannot read, is not a matter of taste.
    const optional = !isRejection(finding) && finding.code !== 'limit';
    if (optional && (disabled.has(finding.code) || this.#isIgnored(document, line, finding.code))) return [];
    return [diagnose(document.source, range, { ...finding, path }, this.#excerpt(document, line, range))];
  }

  /** A comment counts on its own line or, when it stands alone, on the next. */
  #isIgnored(document: Document, line: number, code: string): boolean {
    if (!this.#hasIgnores(document)) return false;
    const { source } = document;
    const above = line > 1 ? source.slice(source.lineRange(line - 1)) : '';
    return [source.slice(source.lineRange(line)), /^\s*(?:#|\/\/)/.test(above) ? above : ''].some((text) =>
      IGNORE_COMMENT.exec(text)?.[1]?.split(/[, ]+/).includes(code),
    );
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
