import { existsSync } from 'node:fs';
import { dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { printFactory, printForwarding } from '@tfshape/codegen';
import { isIdentifier } from '@tfshape/hcl';
import { CONFIG_NAME } from '@tfshape/workspace';
import { type ExitCode, UsageError } from '../exit.js';
import { emit, type OutputFlags } from '../files/generated.js';
import { type InterfaceFlags, loadInterface, moduleOf } from '../interfaces/load.js';
import { PLUGINS } from '../plugins.js';
import { assertHasDefaults } from '../registry/interface-schema.js';

interface Flags extends InterfaceFlags, OutputFlags {
  readonly source?: string;
  readonly moduleVersion?: string;
  readonly name?: string;
  readonly data?: string;
  readonly defaults?: string;
  readonly forward?: boolean;
}

function slashed(from: string, to: string): string {
  return relative(from, to).replaceAll(sep, '/');
}

/** Terraform needs a path from the root module. One that exists from the working folder alone is rebased. */
function fromRoot(path: string, root: string): string {
  return !isAbsolute(path) && existsSync(path) && !existsSync(join(root, path))
    ? slashed(root, path)
    : path.replaceAll(sep, '/');
}

function sourceOf({ source, module, schema }: Flags, root: string): string {
  if (source !== undefined) return source;
  if (module !== undefined) return slashed(root, module).replace(/^(?!\.\.\/)/, './');
  const plugin = PLUGINS.find(({ name }) => name === schema);
  if (plugin) return plugin.release.address;
  throw new UsageError('Give the source of the module block with --source.');
}

export async function run(flags: Flags): Promise<ExitCode> {
  const from = await loadInterface(flags);
  const module = moduleOf(from);
  assertHasDefaults(from);
  const root = dirname(flags.out ?? '.');
  const name =
    flags.name ??
    (module.title ?? '')
      .replace(/\W+/g, '_')
      .replace(/^(?=\d|$)/, 'module_')
      .replace(/_$/, '');
  if (!isIdentifier(name)) throw new UsageError(`${name} cannot be the label of a module block.`);
  const call = { name, source: sourceOf(flags, root), version: flags.moduleVersion };
  if (flags.forward) return emit(printForwarding(module, call), flags, module);
  if (flags.data === undefined) throw new UsageError('Give the folder of YAML files with --data, or pass --forward.');
  const data = fromRoot(flags.data, root);
  const defaults = flags.defaults === undefined ? undefined : fromRoot(flags.defaults, root);
  if (defaults !== undefined && !/\.(?:ya?ml|json)$/i.test(defaults))
    throw new UsageError('The wiring reads --defaults as YAML or JSON, so it needs such a file.');
  const inData =
    defaults === undefined
      ? []
      : [slashed(resolve(root, data), resolve(root, defaults))].filter((path) => !path.startsWith('../'));
  return emit(printFactory(module, { ...call, data, defaults, exclude: [CONFIG_NAME, ...inData] }), flags, module);
}
