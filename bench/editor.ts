import { spawn } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { createMessageConnection, StreamMessageReader, StreamMessageWriter } from 'vscode-jsonrpc/node';
import { env } from './measure.js';
import { FABRIC, type Peer, tfshape } from './peers.js';
import type { Work } from './works.js';

const STAGE = 'fast/stages/2-project-factory';
const PROJECT = `${STAGE}/datasets/classic/projects/dev-app-a-0.yaml`;

interface Published {
  readonly version?: number;
  readonly diagnostics: readonly { readonly message: string }[];
}

/** `tfshape lsp` on the whole of Fabric, with one project file open. */
class Session {
  readonly #child;
  readonly #server;
  readonly #uri: string;
  readonly #saved: string;
  readonly #ready: Promise<unknown>;
  #version = 1;

  constructor(fabric: string) {
    const [program = '', ...args] = tfshape('lsp').command;
    this.#child = spawn(program, args, { env, stdio: ['pipe', 'pipe', 'inherit'] });
    const { stdin, stdout } = this.#child;
    this.#server = createMessageConnection(new StreamMessageReader(stdout), new StreamMessageWriter(stdin));
    this.#server.listen();
    this.#uri = pathToFileURL(join(fabric, PROJECT)).href;
    this.#saved = readFileSync(join(fabric, PROJECT), 'utf8');
    this.#ready = this.#open(fabric);
  }

  /** From sending a key that no earlier text had, until the diagnostic about it arrives. */
  async timeDiagnostics(): Promise<number> {
    await this.#ready;
    const key = `key_${this.#version}`;
    const start = performance.now();
    const published = this.#change(`${key}: true\n`);
    if (!(await published).diagnostics.some(({ message }) => message.includes(key)))
      throw new Error(`The server did not report ${key}.`);
    return (performance.now() - start) / 1000;
  }

  /** From sending the start of a nested key, until its completions arrive. */
  async timeCompletion(): Promise<number> {
    await this.#ready;
    const typed = `# ${this.#version}\nautomation:\n  pre`;
    const lines = (this.#saved + typed).split('\n');
    const position = { line: lines.length - 1, character: lines.at(-1)?.length };
    const start = performance.now();
    const published = this.#change(typed);
    const params = { textDocument: { uri: this.#uri }, position };
    const items = await this.#server.sendRequest<{ label: string }[]>('textDocument/completion', params);
    const seconds = (performance.now() - start) / 1000;
    if (!items.some(({ label }) => label === 'prefix')) throw new Error('The server did not offer prefix.');
    await published;
    return seconds;
  }

  stop(): void {
    this.#child.kill();
  }

  async #open(fabric: string): Promise<void> {
    const rootUri = pathToFileURL(fabric).href;
    await this.#server.sendRequest('initialize', { processId: process.pid, rootUri, capabilities: {} });
    await this.#server.sendNotification('initialized', {});
    const textDocument = { uri: this.#uri, languageId: 'yaml', version: this.#version, text: this.#saved };
    await this.#diagnosticsAfter('textDocument/didOpen', { textDocument });
  }

  #change(added: string): Promise<Published> {
    const textDocument = { uri: this.#uri, version: ++this.#version };
    const contentChanges = [{ text: this.#saved + added }];
    return this.#diagnosticsAfter('textDocument/didChange', { textDocument, contentChanges });
  }

  #diagnosticsAfter(method: string, params: object): Promise<Published> {
    return new Promise((resolve, reject) => {
      this.#server.onNotification('textDocument/publishDiagnostics', (published: Published) => {
        if (published.version === this.#version) resolve(published);
      });
      this.#server.sendNotification(method, params).catch(reject);
    });
  }
}

function against(target: number, time: (session: Session) => Promise<number>): Work {
  return () => {
    if (!FABRIC) return undefined;
    const session = new Session(FABRIC);
    const own = { name: 'tfshape lsp', time: () => time(session), stop: () => session.stop() };
    // The stage has a real mistake, so it fails.
    const cold: Peer = {
      ...tfshape('validate', STAGE),
      name: 'A cold `validate` of its stage',
      cwd: FABRIC,
      status: 1,
      target,
    };
    return [own, cold];
  };
}

export const EDITOR: Readonly<Record<string, Work>> = {
  'Editor: diagnostics after an edit to a FAST project': against(3, (session) => session.timeDiagnostics()),
  'Editor: a completion in that file': against(10, (session) => session.timeCompletion()),
};
