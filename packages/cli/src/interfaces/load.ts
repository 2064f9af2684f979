import { type ModuleInterface, readSchema } from '@tfshape/model';
import type { Interface, InterfaceName } from '@tfshape/workspace';
import { UsageError } from '../exit.js';
import { PLUGINS } from '../plugins.js';
import { openWorkspace } from '../workspace.js';

export type { Interface };

export interface InterfaceFlags extends InterfaceName {
  readonly allowRemote?: boolean | undefined;
}

export function moduleOf(from: Interface): ModuleInterface {
  if (!('schema' in from)) return from;
  return PLUGINS.find(({ name, schemas }) => schemas[name] === from)?.interface() ?? readSchema(from);
}

/** The interface of a command that cannot do without one. */
export function loadInterface({ schema, module, allowRemote }: InterfaceFlags): Promise<Interface> {
  const workspace = openWorkspace({ allowRemote });
  const address = workspace.addressOf({ schema, module });
  if (!address) throw new UsageError('Name the interface with --schema NAME|FILE or --module DIR.');
  return workspace.loadInterface(address);
}
