import { resolve } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { type Diagnostic, groupBy } from '@tfshape/core';
import { diagnosticKey } from '@tfshape/validator';
import type { Connection } from 'vscode-languageserver/node';
import { diagnosticsFor, notChecked, toProtocol } from './diagnostics.js';
import type { Files, OpenFile } from './files.js';

/** Long enough for a burst of edits to arrive, and for the completion that a key press asks for to go first. */
const FIRST_DELAY_MS = 10;
/** The other open files wait for a pause in typing. */
const OTHERS_DELAY_MS = 200;

/** What checking one open file has found. */
interface Check {
  /** How many changes there had been when it began. */
  readonly revision: number;
  readonly byFile: Map<string, Diagnostic[]>;
}

/** Checks the open files after each change, and sends what is new. Work that a later change overtakes is dropped. */
export class Publisher {
  readonly #files: Files;
  readonly #connection: Connection;
  /** By the path of the open file. */
  readonly #checks = new Map<string, Check>();
  /** What the editor shows for each file. A closed file with no diagnostics has no entry. */
  readonly #shown = new Map<string, { readonly uri: string; readonly message: string }>();
  #revision = 0;
  #timers: NodeJS.Timeout[] = [];

  constructor(files: Files, connection: Connection) {
    this.#files = files;
    this.#connection = connection;
    files.onChange((path) => this.#noteChange(path));
  }

  /** The diagnostics in an open file, which is checked now if need be. `undefined` if a change has overtaken that. */
  async currentOf(file: OpenFile): Promise<Diagnostic[] | undefined> {
    return (await this.#check(file)) ? this.#diagnosticsIn(file.path) : undefined;
  }

  #noteChange(path: string): void {
    const revision = ++this.#revision;
    // Their positions are those of the old text.
    for (const { byFile } of this.#checks.values()) byFile.delete(path);
    if (!this.#files.openAt(path) && this.#checks.delete(path)) this.#publish(this.#closedAmong(this.#shown.keys()));
    for (const timer of this.#timers) clearTimeout(timer);
    this.#timers = [
      setTimeout(() => this.#checkInTurn(this.#files.allOpen().slice(0, 1), revision), FIRST_DELAY_MS),
      setTimeout(() => this.#checkInTurn(this.#files.allOpen(), revision), OTHERS_DELAY_MS),
    ];
  }

  async #checkInTurn(files: readonly OpenFile[], revision: number): Promise<void> {
    for (const file of files) {
      // Messages that have arrived meanwhile go first.
      await nextTurn();
      if (revision !== this.#revision) return;
      await this.#check(file);
    }
  }

  /** Whether the file's check is now current. */
  async #check(file: OpenFile): Promise<boolean> {
    const revision = this.#revision;
    if (this.#checks.get(file.path)?.revision === revision) return true;
    const found = await diagnosticsFor(this.#files.workspace, file).catch((error: unknown) => this.#onBug(file, error));
    if (revision !== this.#revision) return false;
    const byFile = groupBy(found, ({ file }) => resolve(file));
    this.#checks.set(file.path, { revision, byFile });
    const closed = this.#closedAmong([...this.#shown.keys(), ...byFile.keys()]);
    // An open file that awaits its own check keeps what it shows until then.
    const current = [...this.#checks].flatMap(([path, check]) => (check.revision === revision ? path : []));
    this.#publish([...current, ...closed]);
    return true;
  }

  #closedAmong(paths: Iterable<string>): string[] {
    return [...paths].filter((path) => !this.#files.openAt(path));
  }

  #onBug(file: OpenFile, error: unknown): Diagnostic[] {
    this.#connection.console.error(`Checking ${file.path} failed: ${error instanceof Error ? error.stack : error}`);
    return [notChecked(file, "This is a bug in tfshape. The language server's log has the details.")];
  }

  #diagnosticsIn(path: string): Diagnostic[] {
    const found = [...this.#checks.values()].flatMap(({ byFile }) => byFile.get(path) ?? []);
    return [...new Map(found.map((one) => [diagnosticKey({ ...one, file: path }), one])).values()];
  }

  #publish(paths: Iterable<string>): void {
    for (const path of new Set(paths)) {
      const open = this.#files.openAt(path);
      const shown = this.#shown.get(path);
      const uri = open?.uri ?? shown?.uri ?? this.#files.uriOf(path);
      const diagnostics = this.#diagnosticsIn(path).map((found) => toProtocol(this.#files, found));
      const params = { uri, version: open?.version, diagnostics };
      const message = JSON.stringify(params);
      if (message === shown?.message) continue;
      if (open || diagnostics.length > 0) this.#shown.set(path, { uri, message });
      else this.#shown.delete(path);
      void this.#connection.sendDiagnostics(params);
    }
  }
}
