import { type Source, START_OF_FILE } from '@tfshape/core';
import type { Data } from '@tfshape/hcl';
import type { Site } from '@tfshape/hcl/origins';
import type { Module } from '@tfshape/model';
import { Readers } from '../findings/readers.js';
import { type Read, Reads } from '../lint/reads.js';
import { evaluateConfiguration } from '../run/run.js';
import type { RunOptions, Surroundings } from '../surroundings.js';
import type { Marks } from '../usage/marks.js';

/** What the readings of one run share. */
export interface ReadingRun {
  readonly marks: ReadonlyMap<Site, Marks>;
  /** The places in the code that ask any value for a name. */
  readonly reads: readonly Read[];
  isSecret(site: Site): boolean;
}

/** All that one run asks of one data file, whether the file has it or not. */
export interface Reading {
  readonly source: Source;
  readonly data: Data;
  /** The text is also passed on as it is, or some code could not be run, so any key may be read. */
  readonly isOpen: boolean;
  readonly site: Site;
  readonly run: ReadingRun;
}

/** Runs a root module for what it asks of the files that it decodes. */
export function readingsOf(root: Module, surroundings: Surroundings, options: RunOptions = {}): Reading[] {
  const reads = new Reads();
  const purpose = { notesFallbacks: true, onRead: reads.note };
  const { files, usage, secrecy, isPartial } = evaluateConfiguration(root, surroundings, options, purpose);
  const run: ReadingRun = { marks: usage.marks, reads: reads.all(), isSecret: (site) => secrecy.covers(site) };
  return files.decoded.flatMap(({ document: { source, data }, site, texts }) => {
    // A tfvars file has no text that code decodes, and a text inside a data file is no file.
    const isFile = texts.length > 0 && texts.every(({ kind }) => kind !== 'site');
    const file = isFile ? files.trace(source, START_OF_FILE)?.source : undefined;
    if (!file || data === undefined) return [];
    return { source: file, data, isOpen: isPartial || texts.some((text) => usage.hasEscaped(text)), site, run };
  });
}

/** Several files of one kind, taken together. */
export class Pool {
  readonly readers: Readers;
  readonly #runs = new Map<Site, ReadingRun>();

  constructor(readings: readonly Reading[]) {
    for (const { site, run } of readings) this.#runs.set(site, run);
    const isOpen = readings.some((reading) => reading.isOpen);
    this.readers = new Readers(this, [...this.#runs.keys()], [], isOpen);
  }

  /** The marks of a site of any of the files. */
  get(site: Site): Marks | undefined {
    return this.#runs.get(topOf(site))?.marks.get(site);
  }

  isSecret({ sites }: Readers): boolean {
    return sites.some((site) => this.#runs.get(topOf(site))?.isSecret(site));
  }

  /** All that either does. */
  join(a: Readers, b: Readers): Readers {
    return new Readers(this, [...a.sites, ...b.sites], [...a.acceptances, ...b.acceptances], a.isCovered);
  }
}

/** The site of the whole file. Two runs may share a document, but never a site. */
export function topOf(site: Site): Site {
  return site.parent ? topOf(site.parent) : site;
}

/** How code reads the members of one part of a file. */
export interface Members {
  /** The keys that code asks for by name, or that a type declares. */
  readonly names: ReadonlySet<string>;
  /** What is done with the members of any other name, or with the elements of a list. */
  readonly elements: Readers;
  /** The elements are asked for the same names. `flatten` and a splat take one object as well as a list of them. */
  readonly takesOneOrMany: boolean;
  /** Code does something with every member, whatever its name. */
  readonly isIterated: boolean;
}

export function membersOf(readers: Readers): Members {
  const names = readers.names();
  const elements = readers.elements(names);
  const takesOneOrMany = names.size > 0 && [...names].every((name) => elements.knows(name));
  const usesKeys = [...names].some((name) => readers.named(name).marks.some(({ isKeyUsed }) => isKeyUsed));
  const usesElements = elements.hasUse(true) || elements.acceptances.length > 0;
  return { names, elements, takesOneOrMany, isIterated: usesKeys || (usesElements && !takesOneOrMany) };
}
