import type { Host, Source } from '@tfshape/core';
import { type Document, formatOf, readYaml } from '@tfshape/documents';
import type { Data } from '@tfshape/hcl';
import type { FoundFile } from './files/tree.js';
import { unlessUnusable } from './unusable.js';

/** A thread that answers each list of texts, in order, with what `parsePlainYaml` makes of them. */
export interface YamlThread {
  send(texts: readonly string[]): void;
  receive(): Promise<readonly (Data | undefined)[]>;
  stop(): void;
}

/** A file, which may have been read already. */
export interface ReadAhead<File> {
  readonly file: File;
  readonly document?: Document | undefined;
}

interface Batch<File> {
  readonly loaded: readonly { readonly file: File; readonly source: Source | undefined }[];
  readonly characters: number;
}

/** Starting a thread costs about as much as it saves on this many files. */
const MIN_FILES = 2000;
const BATCH = { files: 50, characters: 2 ** 18 };
const AHEAD = { batches: 20, characters: 2 ** 22 };

function isYaml({ path }: FoundFile): boolean {
  return formatOf(path) === 'yaml';
}

/** A file that cannot be read is tried again by its job, which reports it. */
function* loadInBatches<File extends FoundFile>(files: readonly File[], host: Host): Generator<Batch<File>, void> {
  let loaded: Batch<File>['loaded'][number][] = [];
  let characters = 0;
  for (const file of files) {
    const source = isYaml(file) ? unlessUnusable(() => host.load(file.path)) : undefined;
    loaded.push({ file, source });
    characters += source?.text.length ?? 0;
    if (loaded.length < BATCH.files && characters < BATCH.characters) continue;
    yield { loaded, characters };
    [loaded, characters] = [[], 0];
  }
  yield { loaded, characters };
}

/**
 * The files in batches, in their order. In a large run a second thread parses YAML while this one checks.
 * That beats sharing out whole jobs, for which both threads would have to optimise all of the code.
 */
export async function* readAhead<File extends FoundFile>(
  files: readonly File[],
  host: Host,
  startThread: (() => YamlThread | undefined) | undefined,
): AsyncGenerator<readonly ReadAhead<File>[]> {
  const thread = files.length >= MIN_FILES && files.filter(isYaml).length >= MIN_FILES ? startThread?.() : undefined;
  if (!thread) return yield files.map((file) => ({ file }));
  const sent: Batch<File>[] = [];
  const isFarAhead = (): boolean =>
    sent.length >= AHEAD.batches || sent.reduce((sum, { characters }) => sum + characters, 0) >= AHEAD.characters;
  const takeOldest = async (): Promise<ReadAhead<File>[]> => {
    const parsed = await thread.receive();
    return (sent.shift()?.loaded ?? []).map(({ file, source }, index) => ({
      file,
      document: source && readYaml(source, parsed[index] ?? undefined),
    }));
  };
  try {
    for (const batch of loadInBatches(files, host)) {
      thread.send(batch.loaded.map(({ source }) => source?.text ?? ''));
      sent.push(batch);
      while (isFarAhead()) yield await takeOldest();
    }
    while (sent.length > 0) yield await takeOldest();
  } finally {
    thread.stop();
  }
}
