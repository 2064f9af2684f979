import { serve } from '@tfshape/language-server';
import manifest from '../../package.json' with { type: 'json' };
import { EXIT, type ExitCode } from '../exit.js';
import { type WorkspaceFlags, workspaceOptions } from '../workspace.js';

export function run(flags: WorkspaceFlags): ExitCode {
  serve({
    input: process.stdin,
    output: process.stdout,
    workspace: workspaceOptions(flags),
    version: manifest.version,
    // Outside git, the working folder bounds the search for modules, and messages name files from it.
    onRoot: (folder) => process.chdir(folder),
  });
  return EXIT.ok;
}
