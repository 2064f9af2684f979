import { commands, type ExtensionContext, workspace } from 'vscode';
import { LanguageClient, TransportKind } from 'vscode-languageclient/node';

/** By name and not by language, since VS Code knows Terraform's languages only through other extensions. */
const SERVED_FILES = '**/*.{yaml,yml,json,csv,tfvars,tf,tofu,hcl}';

let client: LanguageClient | undefined;

async function start(context: ExtensionContext): Promise<void> {
  const allowsRemote = workspace.getConfiguration('tfshape').get('allowRemote') === true;
  const server = {
    module: context.asAbsolutePath('server/tfshape.cjs'),
    args: allowsRemote ? ['lsp', '--allow-remote'] : ['lsp'],
    transport: TransportKind.stdio,
  };
  client = new LanguageClient('tfshape', server, { documentSelector: [{ scheme: 'file', pattern: SERVED_FILES }] });
  await client.start();
}

export async function deactivate(): Promise<void> {
  const running = client;
  client = undefined;
  if (running?.isRunning()) await running.dispose();
}

export async function activate(context: ExtensionContext): Promise<void> {
  const restart = async (): Promise<void> => {
    await deactivate();
    await start(context);
  };
  context.subscriptions.push(
    commands.registerCommand('tfshape.restart', restart),
    workspace.onDidChangeConfiguration((change) => change.affectsConfiguration('tfshape.allowRemote') && restart()),
  );
  await start(context);
}
