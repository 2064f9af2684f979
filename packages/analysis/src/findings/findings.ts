import { basename } from 'node:path';
import {
  type Diagnostic,
  type Finding,
  groupBy,
  isError,
  isRejection,
  type Location,
  lazy,
  memoize,
  type Path,
  type Related,
  relatedAt,
  Source,
} from '@tfshape/core';
import { type Document, unreadableDocument } from '@tfshape/documents';
import type { Origin } from '@tfshape/hcl/origins';
import { blotRanges, type PlacedFinding, Reporter, Secrets } from '@tfshape/validator/internal';
import type { DataFiles } from '../files/data-files.js';
import type { RunOptions } from '../surroundings.js';
import type { Secrecy } from '../usage/secrecy.js';

/** A place in code, or in a document at a path. */
export interface Spot extends Location {
  readonly document?: Document | undefined;
  readonly path?: Path | undefined;
}

export interface Spotted {
  readonly spot: Spot;
  readonly finding: Finding;
}

/** `main.tf:21`. A file outside the working folder goes by its own name, and the related place has its path. */
export function printPlace({ source, range }: Location): string {
  const name = source.name.startsWith('..') ? basename(source.name) : source.name;
  return `${name}:${source.position(range.start).line}`;
}

function rank(finding: Finding): number {
  return Number(isError(finding)) + Number(isRejection(finding));
}

/** One mistake is met by many instances, and in several ways. Two conditions, or two absent keys, are two mistakes. */
function mistakeOf({ spot, finding }: Spotted): string {
  const isToldApart = finding.code === 'condition' || finding.code === 'missing-attribute';
  const detail = finding.remedy?.kind === 'add' ? finding.remedy.name : finding.related?.[0]?.line;
  return `${spot.source.name}:${spot.range.start}:${isToldApart ? detail : ''}`;
}

/** Gathers what a run finds, and turns it into diagnostics that show no secret. */
export class Findings {
  readonly #files: DataFiles;
  readonly #secrecy: Secrecy;
  readonly #disabled: RunOptions['disabled'];
  readonly #found = new Map<string, Spotted>();
  readonly #detector = lazy(() => this.#secrecy.detector());
  /** What the validator words for a value uses this, so it must be asked for only when the run is over. */
  readonly secrets: () => Secrets = lazy(() => new Secrets({ secret: this.#secrecy.names }));

  constructor(files: DataFiles, secrecy: Secrecy, disabled: RunOptions['disabled']) {
    this.#files = files;
    this.#secrecy = secrecy;
    this.#disabled = disabled;
  }

  isSecret(origin: Origin): boolean {
    return this.#detector()(origin);
  }

  /** The place in a file of a spot that may be in a text which code has made. */
  inFile(spot: Spot): Spot | undefined {
    if (!this.#files.isRendered(spot.source)) return spot;
    const traced = this.#files.trace(spot.source, spot.range);
    return traced && { ...traced, path: spot.path };
  }

  related(at: Spot | undefined, message: string): Related[] {
    const spot = at && this.inFile(at);
    return spot ? [relatedAt(spot, message)] : [];
  }

  add(at: Spot, finding: Finding): void {
    const spot = this.inFile(at);
    if (!spot) return;
    const key = mistakeOf({ spot, finding });
    const earlier = this.#found.get(key);
    const isFaithful = spot === at || spot.source.slice(spot.range) === at.source.slice(at.range);
    if (!earlier || rank(finding) > rank(earlier.finding))
      this.#found.set(key, { spot, finding: isFaithful ? finding : { ...finding, remedy: undefined } });
  }

  has(spot: Spot): boolean {
    return this.#found.has(`${spot.source.name}:${spot.range.start}:`);
  }

  /** What reading a document found, each changed by `change`. */
  addNotes(document: Document, change: (finding: Finding) => Finding = (finding) => finding): void {
    for (const { range, finding } of document.notes)
      this.add({ source: document.source, range, document, path: finding.path }, change(finding));
  }

  /** Terraform stops at a failed condition, so what else fails on that value only follows from it. */
  #withoutConsequences(): Spotted[] {
    const all = [...this.#found.values()];
    const placeOf = ({ spot }: Spotted): string => `${spot.source.name}:${spot.range.start}`;
    const refused = new Set(all.filter(({ finding }) => finding.code === 'condition').map(placeOf));
    return all.filter((found) => found.finding.code !== 'plan-failure' || !refused.has(placeOf(found)));
  }

  diagnostics(found: Iterable<Spotted> = this.#withoutConsequences()): Diagnostic[] {
    const codeOf = memoize((source: Source) => this.#asDocument(source));
    const place = ({ spot, finding }: Spotted): PlacedFinding => ({
      document: spot.document ?? codeOf(spot.source),
      range: spot.range,
      finding: { ...finding, path: spot.path ?? finding.path },
    });
    const reporter = lazy(() => new Reporter(this.secrets()));
    const hiddenFiles = new Set(
      [...this.#secrecy.wholes].map(
        (whole) => (whole instanceof Source ? whole : (whole as Partial<Document>).source)?.name,
      ),
    );
    return [...groupBy(found, ({ spot }) => spot.source.name)].flatMap(([file, spotted]) => {
      const diagnostics = reporter().all(spotted.map(place), this.#disabled?.(file));
      return hiddenFiles.has(file)
        ? diagnostics.map((diagnostic) => ({ ...diagnostic, excerpt: undefined }))
        : diagnostics;
    });
  }

  /** Code has no outline to find secrets by, but origins tell which of its literals are secret. */
  #asDocument(source: Source): Document {
    const literals = this.#secrecy.literalsIn(source);
    const shown =
      literals.length === 0 ? source : new Source(source.name, source.bom + blotRanges(source.text, literals));
    return unreadableDocument(shown, 'module-call', []);
  }
}
