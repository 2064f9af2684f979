import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join, relative } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { expect, onTestFinished } from 'vitest';
import { createMessageConnection, StreamMessageReader, StreamMessageWriter } from 'vscode-jsonrpc/node';
import { CLI } from './programs.js';

const CURSOR = '‸';
const PATIENCE = { timeout: 20_000, interval: 5 };

function offsetOf(text, { line, character }) {
  return text.split(/(?<=\n)/, line).join('').length + character;
}

export function textAt(text, { start, end }) {
  return text.slice(offsetOf(text, start), offsetOf(text, end));
}

export function applyEdits(text, edits) {
  return edits
    .map(({ range, newText }) => [offsetOf(text, range.start), offsetOf(text, range.end), newText])
    .sort(([a], [b]) => a - b)
    .reduceRight((result, [start, end, newText]) => result.slice(0, start) + newText + result.slice(end), text);
}

/** An editor with `tfshape lsp` running in it. Files are named from `root`, and `‸` in a text is the cursor. */
export async function startEditor(root, { command = [CLI, 'lsp'], capabilities = {} } = {}) {
  const child = spawn(process.execPath, command, { stdio: ['pipe', 'pipe', 'inherit', 'ipc'] });
  onTestFinished(() => void child.kill());
  const server = createMessageConnection(new StreamMessageReader(child.stdout), new StreamMessageWriter(child.stdin));
  const uriOf = (file) => pathToFileURL(join(root, file)).href;
  const fileOf = (uri) => relative(root, fileURLToPath(uri));
  const buffers = new Map();
  const published = [];
  const logged = [];
  server.onNotification('textDocument/publishDiagnostics', (params) => published.push(params));
  server.onNotification('window/logMessage', ({ message }) => logged.push(message));
  server.listen();
  await server.sendRequest('initialize', { processId: null, rootUri: pathToFileURL(root).href, capabilities });
  await server.sendNotification('initialized', {});

  const lastFor = (file) => published.findLast(({ uri }) => uri === uriOf(file));
  const ask = (method, file) => {
    const { position } = buffers.get(file);
    const range = { start: position, end: position };
    const params = { textDocument: { uri: uriOf(file) }, position, range, context: { diagnostics: [] } };
    return server.sendRequest(`textDocument/${method}`, params);
  };
  return {
    child,
    server,
    published,
    logged,
    uriOf,
    fileOf,
    ask,
    textOf: (file) => buffers.get(file).text,

    /** Opens a file with this text, or replaces its text. */
    async type(file, marked) {
      const lines = marked.split(CURSOR)[0].split('\n');
      const position = { line: lines.length - 1, character: lines.at(-1).length };
      const text = marked.replace(CURSOR, '');
      const version = (buffers.get(file)?.version ?? 0) + 1;
      buffers.set(file, { text, version, position });
      const textDocument = { uri: uriOf(file), languageId: '', version };
      if (version > 1)
        await server.sendNotification('textDocument/didChange', { textDocument, contentChanges: [{ text }] });
      else await server.sendNotification('textDocument/didOpen', { textDocument: { ...textDocument, text } });
    },

    async close(file) {
      buffers.delete(file);
      await server.sendNotification('textDocument/didClose', { textDocument: { uri: uriOf(file) } });
    },

    /** Waits for those of the present text. */
    async diagnostics(file) {
      await expect.poll(() => lastFor(file)?.version, PATIENCE).toBe(buffers.get(file).version);
      return lastFor(file).diagnostics;
    },

    /** Waits until a file shows exactly these codes. */
    async shows(file, codes) {
      await expect.poll(() => lastFor(file)?.diagnostics.map(({ code }) => code), PATIENCE).toEqual(codes);
    },

    /** The labels in the order in which an editor lists them, each with the text that choosing it leads to. */
    async completions(file) {
      const items = ((await ask('completion', file)) ?? []).sort((a, b) => a.sortText.localeCompare(b.sortText));
      return new Map(items.map(({ label, textEdit }) => [label, applyEdits(buffers.get(file).text, [textEdit])]));
    },

    /** Likewise, by title. */
    async fixes(file) {
      const actions = (await ask('codeAction', file)) ?? [];
      const { text } = buffers.get(file);
      return new Map(actions.map(({ title, edit }) => [title, applyEdits(text, edit.changes[uriOf(file)])]));
    },

    async quit() {
      await server.sendRequest('shutdown');
      const exit = once(child, 'exit');
      await server.sendNotification('exit');
      return (await exit)[0];
    },
  };
}
