import { InputError } from '@tfshape/core';
import type { WorkspaceOptions } from '@tfshape/workspace';
import {
  CodeActionKind,
  createConnection,
  type InitializeParams,
  type ServerCapabilities,
  type TextDocumentIdentifier,
  TextDocumentSyncKind,
  TextDocuments,
} from 'vscode-languageserver/node';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { complete } from './completion.js';
import { findDefinitions } from './definition.js';
import { Files, type OpenFile, pathOf } from './files.js';
import { Guides } from './guides.js';
import { hover } from './hover.js';
import { Publisher } from './publisher.js';
import { quickFixes } from './quick-fixes.js';

export interface ServerOptions {
  readonly input: NodeJS.ReadableStream;
  readonly output: NodeJS.WritableStream;
  /** Its host is the disk, over which the server lays the editor's unsaved text. */
  readonly workspace: WorkspaceOptions;
  readonly version?: string | undefined;
  /** Told of the folder that the editor has opened, before any file is read. */
  onRoot?(folder: string): void;
}

const CAPABILITIES: ServerCapabilities = {
  textDocumentSync: { openClose: true, change: TextDocumentSyncKind.Incremental },
  completionProvider: { triggerCharacters: ['"'] },
  hoverProvider: true,
  definitionProvider: true,
  codeActionProvider: { codeActionKinds: [CodeActionKind.QuickFix] },
};

function rootOf({ workspaceFolders, rootUri }: InitializeParams): string | undefined {
  return pathOf(workspaceFolders?.[0]?.uri ?? rootUri ?? '');
}

/** Speaks the Language Server Protocol on two streams. The process ends when the editor says so, or goes away. */
export function serve({ input, output, workspace, version, onRoot }: ServerOptions): void {
  const connection = createConnection(input, output);
  const files = new Files(workspace, (message) => connection.console.warn(message));
  const guides = new Guides(files);
  const publisher = new Publisher(files, connection);
  let hoverIsMarkdown = false;
  let completionIsMarkdown = false;

  /** There is nothing to say of a file that is not open, or whose interface is broken. Its diagnostics say why. */
  async function about<Answer>(
    { uri }: TextDocumentIdentifier,
    answer: (file: OpenFile) => Promise<Answer | undefined>,
  ): Promise<Answer | null> {
    const file = files.openAt(pathOf(uri));
    try {
      return (file && (await answer(file))) ?? null;
    } catch (error) {
      if (error instanceof InputError) return null;
      throw error;
    }
  }

  connection.onInitialize((params) => {
    const features = params.capabilities.textDocument;
    hoverIsMarkdown = features?.hover?.contentFormat?.includes('markdown') ?? false;
    completionIsMarkdown = features?.completion?.completionItem?.documentationFormat?.includes('markdown') ?? false;
    const root = rootOf(params);
    if (root !== undefined && workspace.host.kindOf(root) === 'folder') onRoot?.(root);
    return { capabilities: CAPABILITIES, serverInfo: { name: 'tfshape', version } };
  });
  connection.onCompletion(({ textDocument, position }) =>
    about(textDocument, (file) => complete(guides, file, position, completionIsMarkdown)),
  );
  connection.onHover(({ textDocument, position }) =>
    about(textDocument, (file) => hover(guides, file, position, hoverIsMarkdown)),
  );
  connection.onDefinition(({ textDocument, position }) =>
    about(textDocument, (file) => findDefinitions(guides, files, file, position)),
  );
  connection.onCodeAction(({ textDocument, range }) =>
    about(textDocument, async (file) => {
      const diagnostics = await publisher.currentOf(file);
      return diagnostics && quickFixes(files, file, diagnostics, range);
    }),
  );
  connection.onDidChangeWatchedFiles(({ changes }) => {
    for (const path of changes.flatMap(({ uri }) => pathOf(uri) ?? [])) files.changeOnDisk(path);
  });

  const documents = new TextDocuments(TextDocument);
  documents.onDidChangeContent(({ document }) => files.update(document));
  documents.onDidClose(({ document }) => files.close(document));
  documents.listen(connection);
  connection.listen();
}
