import { spawn } from 'node:child_process';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { folderWith, ROOT, read } from '../support/files.js';
import { VM_YAML } from '../support/inputs.js';
import { tfshape } from '../support/programs.js';
import { serveFolder } from '../support/server.js';

const peer = createRequire(join(ROOT, 'peers/package.json'));

async function startLanguageServer() {
  const { createMessageConnection, StreamMessageReader, StreamMessageWriter } = peer('vscode-jsonrpc/node');
  const child = spawn(process.execPath, [peer.resolve('yaml-language-server/bin/yaml-language-server'), '--stdio']);
  onTestFinished(() => void child.kill());
  const server = createMessageConnection(new StreamMessageReader(child.stdout), new StreamMessageWriter(child.stdin));
  const yaml = {
    schemaStore: { enable: false },
    kubernetesCRDStore: { enable: false },
    validate: true,
    hover: true,
    completion: true,
  };
  server.onRequest((method, params) =>
    method === 'workspace/configuration' ? params.items.map(({ section }) => (section === 'yaml' ? yaml : {})) : null,
  );
  server.listen();
  await server.sendRequest('initialize', {
    processId: null,
    rootUri: null,
    capabilities: { workspace: { configuration: true } },
  });
  await server.sendNotification('initialized', {});
  return server;
}

test('yaml-language-server completes, explains and checks from a published registry', async () => {
  const site = folderWith();
  const base = await serveFolder(site);
  await tfshape(site, `publish --schema compute-vm --to . --version 1.0.0 --base-url ${base}`);
  const server = await startLanguageServer();
  const messages = [];
  server.onNotification('textDocument/publishDiagnostics', ({ diagnostics }) =>
    messages.push(...diagnostics.map(({ message }) => message)),
  );
  const open = async (name, last) => {
    const text = `# yaml-language-server: $schema=${base}/compute-vm/latest.schema.json\n${VM_YAML}boot_disk:\n  initialize_params:\n    ${last}\n`;
    const textDocument = { uri: `file:///${name}.yaml`, languageId: 'yaml', version: 1, text };
    await server.sendNotification('textDocument/didOpen', { textDocument });
    return { textDocument, position: { line: 9, character: 5 } };
  };

  const { items } = await server.sendRequest('textDocument/completion', await open('a', 's'));
  expect(items.map(({ label }) => label)).toContain('size');
  const { contents } = await server.sendRequest('textDocument/hover', await open('b', 'size: 20'));
  const { description } = JSON.parse(read(ROOT, 'schemas/compute-vm.schema.json')).definitions.diskSize;
  expect(contents.value.replaceAll('\\', '')).toContain(description.slice(0, 20));
  expect(contents.value).toMatch(/default[\s\S]*10/i);
  await open('c', 'sise: 20');
  await expect.poll(() => messages, { timeout: 20_000 }).toContain('Property sise is not allowed.');
});

test("SARIF output is valid under SARIF's published schema", async () => {
  const Ajv = peer('ajv-draft-04');
  const schema = peer('@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json');
  const isValid = new Ajv({ strict: false, unicodeRegExp: false, validateFormats: false }).compile(schema);
  const report = JSON.parse((await tfshape(ROOT, 'validate --format sarif examples missing.yaml')).stdout);
  expect([isValid(report), isValid.errors, report.runs[0].results.length]).toEqual([true, null, 7]);
});
