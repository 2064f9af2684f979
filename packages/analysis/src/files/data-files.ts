import { dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { InputError, type Location, memoize, type Range, Source } from '@tfshape/core';
import { type Document, readDocument } from '@tfshape/documents';
import { ANY, type Origin, Site } from '@tfshape/hcl/origins';
import { holderOf } from '@tfshape/validator/internal';
import type { Surroundings } from '../surroundings.js';
import { readCsv } from './csv.js';
import { type Globbed, glob } from './glob.js';
import { traceText } from './rendered.js';

export type DataFormat = 'yaml' | 'json' | 'csv';

/** A text that a run has decoded. */
export interface Decoded {
  readonly document: Document;
  readonly site: Site;
  /** The origins of its text. If one of them is passed on as it is, all of its keys are used. */
  readonly texts: Origin[];
  /** Code that runs decodes it. */
  isLive: boolean;
}

/** The files that one run reads, and what it makes of them. */
export class DataFiles {
  readonly decoded: Decoded[] = [];
  /** The files that were read, by their names in diagnostics. */
  readonly loaded = new Set<string>();
  /** For each file that a `fileset` gives, the first one that does. */
  readonly globOf = new Map<string, Globbed>();
  readonly globs: Globbed[] = [];
  /** Some scalar in them does not print as it was typed. */
  hasRetyped = false;
  readonly #surroundings: Surroundings;
  readonly #root: string;
  readonly #repository: string | undefined;
  readonly #byText = new Map<string, Decoded>();
  /** For the source of a text that code has made, that text's origin. */
  readonly #rendered = new Map<Source, Origin>();
  readonly #sources = memoize((path: string): Source | InputError => {
    try {
      return this.#surroundings.host.load(path);
    } catch (error) {
      if (error instanceof InputError) return error;
      throw error;
    }
  });
  readonly #globbed = memoize((folder: string) =>
    memoize((pattern: string) => {
      const found = glob(this.#surroundings.host, folder, pattern, (path) => this.isInReach(path));
      if (found) this.globs.push(found);
      for (const path of found?.matches ?? [])
        if (found && !this.globOf.has(join(folder, path))) this.globOf.set(join(folder, path), found);
      return found;
    }),
  );

  constructor(surroundings: Surroundings, root: string) {
    this.#surroundings = surroundings;
    this.#root = root;
    this.#repository = surroundings.repositoryOf(root);
  }

  /** Terraform resolves a path from the root module, whichever module names it. */
  pathOf(written: string): string {
    if (!isAbsolute(written)) return join(this.#root, written);
    return isAbsolute(this.#root) ? resolve(written) : relative('', written) || '.';
  }

  /** A configuration must not make a report show what is outside its repository, or in `.git`. */
  isInReach(path: string): boolean {
    if (this.#repository === undefined) return true;
    const real = this.#surroundings.host.realPath(path);
    if (real === undefined) return dirname(path) !== path && this.isInReach(dirname(path));
    const isInside = real === this.#repository || real.startsWith(join(this.#repository, sep));
    return isInside && !real.slice(this.#repository.length).split(sep).includes('.git');
  }

  load(path: string): Source | InputError {
    const source = this.#sources(path);
    if (source instanceof Source || this.#surroundings.host.kindOf(path)) this.loaded.add(path);
    return source;
  }

  /** `undefined` for a file that is out of reach or cannot be read. */
  loadIfAble(path: string): Source | undefined {
    const source = this.isInReach(path) && this.load(path);
    return source instanceof Source ? source : undefined;
  }

  glob(folder: string, pattern: string): Globbed | undefined {
    return this.#globbed(folder)(pattern);
  }

  /** Registers a document that was read elsewhere, such as a tfvars file. */
  adopt(document: Document, isAssumed: boolean = false): Decoded {
    const decoded = { document, site: new Site(document, ANY, isAssumed), texts: [], isLive: false };
    this.decoded.push(decoded);
    this.hasRetyped ||= document.hasRetyped;
    return decoded;
  }

  /** `isAssumed` is asked of a text that code has made. */
  decode(text: string, origin: Origin, format: DataFormat, isAssumed: () => boolean): Decoded {
    const holder = holderOf(origin);
    const file = holder.kind === 'text' ? holder.source : undefined;
    const key = file ? `${format}:${file.name}` : `${format}=${text}`;
    let decoded = this.#byText.get(key);
    if (!decoded) {
      const source = file ?? new Source('', text);
      if (!file) this.#rendered.set(source, origin);
      decoded = this.adopt(format === 'csv' ? readCsv(source) : readDocument(source, format), !file && isAssumed());
      this.#byText.set(key, decoded);
    }
    if (!file || decoded.texts.length === 0) decoded.texts.push(holder);
    return decoded;
  }

  /** The origin of a text that code has made. */
  originOf(source: Source): Origin | undefined {
    return this.#rendered.get(source);
  }

  isRendered(source: Source): boolean {
    return this.#rendered.has(source);
  }

  /** A place in a file, for a range of a text that may have been made by code. */
  trace(source: Source, range: Range): Location | undefined {
    const origin = this.#rendered.get(source);
    return origin ? traceText(origin, source.text, range) : { source, range };
  }
}
