import {
  type Diagnostic,
  diagnose,
  type Excerpt,
  type Finding,
  memoizeWeakly,
  type Path,
  type Range,
  type Source,
} from '@tfshape/core';
import { type Document, formatOf, type Note } from '@tfshape/documents';
import { fixesOf } from './fixes.js';
import type { Secrets } from './secrets.js';
import { Selection } from './selection.js';
import { isTurnedOff } from './suppression.js';

const EXCERPT_WIDTH = 160;
const EXCERPT_LEAD = 60;
const NONE: ReadonlySet<string> = new Set();

const SPLIT_SECRET = {
  message: 'YAML reads part of this sensitive value as a key, so the value is not what is written.',
  help: 'Put the whole value in double quotes.',
  remedy: undefined,
};

/** A finding at its place. Its path starts at `base` in the document, which is the root unless given. */
export interface PlacedFinding extends Note {
  readonly document: Document;
  readonly base?: Path;
}

/** The codes that are turned off, for all files or for each. */
export type Disabled = ReadonlySet<string> | ((file: string) => ReadonlySet<string> | undefined);

/** Collects findings as they are made, in bounded memory, without those that the user has turned off. */
export class Findings {
  readonly bySource = new Map<Source, Selection<PlacedFinding>>();
  readonly #disabled: Disabled;

  constructor(disabled: Disabled = NONE) {
    this.#disabled = disabled;
  }

  add(placed: PlacedFinding): void {
    const { source } = placed.document;
    const disabled = typeof this.#disabled === 'function' ? this.#disabled(source.name) : this.#disabled;
    if (isTurnedOff(source, placed, disabled ?? NONE)) return;
    const selection = this.bySource.get(source) ?? new Selection();
    this.bySource.set(source, selection);
    selection.add(placed);
  }
}

/** Turns findings into diagnostics that show no secret. */
export class Reporter {
  readonly #secrets: Secrets;
  readonly #maskedText: (document: Document) => { readonly text: string | undefined };

  constructor(secrets: Secrets) {
    this.#secrets = secrets;
    this.#maskedText = memoizeWeakly((document: Document) => ({ text: secrets.maskedText(document) }));
  }

  /** One finding about the value at `path`, with its excerpt. Empty if it is turned off. */
  at(
    document: Document,
    range: Range,
    path: Path,
    finding: Finding,
    disabled: ReadonlySet<string> = NONE,
  ): Diagnostic[] {
    return this.all([{ document, range, finding: { ...finding, path } }], disabled);
  }

  /** Many findings, file by file: each mistake once, in the order of the text, and no more than a file's limit. */
  all(findings: Iterable<PlacedFinding>, disabled: ReadonlySet<string> = NONE): Diagnostic[] {
    const collected = new Findings(disabled);
    for (const finding of findings) collected.add(finding);
    return this.collected(collected);
  }

  collected({ bySource }: Findings): Diagnostic[] {
    return [...bySource].flatMap(([source, selection]) => {
      const { kept, count } = selection.result();
      const diagnostics = kept.map((finding) => this.#diagnose(finding));
      return count ? [...diagnostics, diagnose(source, count.range, count.finding)] : diagnostics;
    });
  }

  #diagnose({ document, range, finding, base = [] }: PlacedFinding): Diagnostic {
    const secrets = this.#secrets;
    const { code, severity, effect, related, path = [] } = finding;
    const isPiece = secrets.isPiece(document, range.start);
    const { message, help, remedy } = isPiece ? SPLIT_SECRET : finding;
    const censor = secrets.censorFor(document, path);
    const safePath = base.concat(secrets.safePath(isPiece ? path.slice(0, -1) : path));
    const shown = {
      code,
      severity,
      effect,
      message: censor(message),
      help: help && censor(help),
      path: safePath,
      related,
    };
    const { text } = this.#maskedText(document);
    const fixes = fixesOf(document, range, { code, severity, effect, message, path: base.concat(path), remedy }, text);
    return diagnose(document.source, range, shown, this.#excerpt(document, range, text), fixes);
  }

  /** Only the line itself is shown: its neighbours are not needed, and could hold a secret. */
  #excerpt(document: Document, range: Range, text: string | undefined): Excerpt | undefined {
    const whole = document.source.lineRange(document.source.position(range.start).line);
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
  disabled: ReadonlySet<string> = NONE,
): Diagnostic[] {
  const selection = new Selection<Note>();
  for (const note of notes) if (!isTurnedOff(source, note, disabled)) selection.add(note);
  const { kept, count } = selection.result();
  const file = { source, format: formatOf(source.name) ?? 'module-call' } as const;
  return [...kept, ...(count ? [count] : [])].map(({ range, finding }) =>
    diagnose(source, range, finding, undefined, fixesOf(file, range, finding)),
  );
}
