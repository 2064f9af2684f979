import type { Source } from '@tfshape/core';
import type { Data } from '@tfshape/hcl';
import type { Site } from '@tfshape/hcl/origins';
import type { Module } from '@tfshape/model';
import { Readers } from '../findings/readers.js';
import { evaluateConfiguration } from '../run/run.js';
import type { RunOptions, Surroundings } from '../surroundings.js';
import type { Marks } from '../usage/marks.js';

/** All that one run asks of one data file, whether the file has it or not. */
export interface Reading {
  readonly source: Source;
  readonly data: Data;
  /** The text is also passed on as it is, or some code could not be run, so any key may be read. */
  readonly isOpen: boolean;
  readonly site: Site;
  readonly marks: ReadonlyMap<Site, Marks>;
  isSecret(site: Site): boolean;
}

/** Runs a root module for what it asks of the files that it decodes. */
export function readingsOf(root: Module, surroundings: Surroundings, options: RunOptions = {}): Reading[] {
  const { files, usage, secrecy, isPartial } = evaluateConfiguration(root, surroundings, options, {
    notesFallbacks: true,
  });
  return files.decoded.flatMap(({ document, site, texts }): Reading[] => {
    const { source, data } = document;
    if (data === undefined || texts.length === 0) return [];
    const file = files.trace(source, { start: 0, end: 0 })?.source;
    const isOpen = isPartial || texts.some((text) => usage.hasEscaped(text));
    return file
      ? [{ source: file, data, isOpen, site, marks: usage.marks, isSecret: (part) => secrecy.covers(part) }]
      : [];
  });
}

/** The readers of several files of one kind, taken together. */
export function pooledReaders(readings: readonly Reading[]): Readers {
  const byWhole = new Map(readings.map(({ site, marks }) => [site.whole, marks]));
  const sites = readings.map(({ site }) => site);
  return new Readers(
    { get: (site) => byWhole.get(site.whole)?.get(site) },
    sites,
    [],
    readings.some(({ isOpen }) => isOpen),
  );
}
