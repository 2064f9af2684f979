import { resolve } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { lazy, type Source, type Span } from '@tfshape/core';
import { offsetAt } from '@tfshape/documents/edit';
import { OverlayHost, Workspace, type WorkspaceOptions } from '@tfshape/workspace';
import type { Location, Position, Range } from 'vscode-languageserver/node';
import type { TextDocument } from 'vscode-languageserver-textdocument';
import { WatchingHost } from './watching-host.js';

/** The absolute path of a file's URI. `undefined` for any other, such as that of a buffer with no name. */
export function pathOf(uri: string): string | undefined {
  try {
    return resolve(fileURLToPath(uri));
  } catch {
    return undefined;
  }
}

/** `bomWidth` is 1 where the editor counts a byte order mark as a character, which a `Source` never does. */
function toRange({ line, column, endLine, endColumn }: Span, bomWidth: number = 0): Range {
  const at = (row: number, col: number): Position => ({ line: row - 1, character: col - 1 + (row > 1 ? 0 : bomWidth) });
  return { start: at(line, column), end: at(endLine, endColumn) };
}

/** One version of a file that is open in the editor. */
export class OpenFile {
  readonly path: string;
  readonly uri: string;
  readonly version: number;
  /** Throws an `InputError` if the text is past a limit. */
  readonly source: () => Source;
  readonly #bomWidth: number;

  constructor(path: string, document: TextDocument, load: () => Source) {
    this.path = path;
    this.uri = document.uri;
    this.version = document.version;
    this.source = lazy(load);
    this.#bomWidth = document.getText().startsWith('\uFEFF') ? 1 : 0;
  }

  offsetAt({ line, character }: Position): number {
    const source = this.source();
    const column = Math.max(character - (line > 0 ? 0 : this.#bomWidth), 0) + 1;
    return Math.min(offsetAt(source, line + 1, column), source.lineRange(line + 1).end);
  }

  rangeOf(span: Span): Range {
    return toRange(span, this.#bomWidth);
  }
}

/** The editor's text over the disk, and a workspace that is told of each change to either. Paths are absolute. */
export class Files {
  readonly workspace: Workspace;
  readonly #options: WorkspaceOptions;
  readonly #overlay: OverlayHost;
  /** The one that changed last comes last. */
  readonly #open = new Map<string, OpenFile>();
  readonly #listeners: ((path: string) => void)[] = [];

  constructor(options: WorkspaceOptions, warn: (message: string) => void) {
    this.#options = options;
    this.#overlay = new OverlayHost(new WatchingHost(options.host, (path) => this.changeOnDisk(path), warn));
    this.workspace = new Workspace({ ...options, host: this.#overlay, isOneShot: false });
  }

  /** A workspace for one question, in which one file has another text. */
  supposing(path: string, text: string): Workspace {
    return new Workspace({ ...this.#options, host: new OverlayHost(this.#overlay, { [path]: text }), isOneShot: true });
  }

  onChange(listener: (path: string) => void): void {
    this.#listeners.push(listener);
  }

  openAt(path: string | undefined): OpenFile | undefined {
    return path === undefined ? undefined : this.#open.get(path);
  }

  /** The one that changed last comes first. */
  allOpen(): OpenFile[] {
    return [...this.#open.values()].reverse();
  }

  update(document: TextDocument): void {
    const path = pathOf(document.uri);
    if (path === undefined) return;
    this.#overlay.set(path, document.getText());
    this.#open.delete(path);
    this.#open.set(path, new OpenFile(path, document, () => this.#overlay.load(path)));
    this.#announce(path);
  }

  close({ uri }: TextDocument): void {
    const path = pathOf(uri);
    if (path === undefined) return;
    this.#overlay.delete(path);
    this.#open.delete(path);
    this.#announce(path);
  }

  changeOnDisk(path: string): void {
    if (!this.#open.has(path)) this.#announce(path);
  }

  /** An open file keeps the editor's own spelling. */
  uriOf(path: string): string {
    return this.#open.get(path)?.uri ?? pathToFileURL(path).href;
  }

  /** `file` is named as in a diagnostic. */
  locate(file: string, span: Span): Location {
    const path = resolve(file);
    return { uri: this.uriOf(path), range: this.#open.get(path)?.rangeOf(span) ?? toRange(span) };
  }

  #announce(path: string): void {
    this.workspace.forget(path);
    for (const listener of this.#listeners) listener(path);
  }
}
