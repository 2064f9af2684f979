import { openWorkspace } from '../workspace.js';

export function bundledId(name: string): boolean {
  return openWorkspace().bundledSchemaNames.includes(name);
}
