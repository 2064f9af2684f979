// Terragrunt's own functions. Those that ask the environment, a program or a service are absent, and so unknown.
import { dirname, join, resolve, sep } from 'node:path';
import {
  containsUnknown,
  type FunctionTable,
  literalValue,
  type Outcome,
  printJson,
  refuse,
  STRING,
  UNKNOWN,
  UNKNOWN_VALUE,
  type Value,
} from '@tfshape/hcl';
import { ANY, type FunctionDefinition, stringValue, unknownOf } from '@tfshape/hcl/origins';
import { textOf } from '../feeds/mappings.js';
import { UNIT_NAME } from '../feeds/names.js';
import type { Reading } from '../feeds/reading.js';
import { ancestorsOf, slashedFrom } from '../paths.js';
import { deepMerged } from './deep-merge.js';

/** What the functions need to know of the file that calls them. Paths here are absolute. */
export interface Caller {
  readonly reading: Reading;
  readonly path: string;
  /** The folder of the unit, also for a file that the unit includes. */
  readonly unitFolder: string;
  /** The folder of the included file that is meant. `undefined` if that cannot be told. */
  includeFolder(label: string | undefined): string | undefined;
  /** Another file, as `read_terragrunt_config` gives it. */
  read(path: string): Value;
}

const COMMANDS_WITH_VARS = ['apply', 'console', 'destroy', 'import', 'plan', 'push', 'refresh'];

function pathValue(path: string): Value {
  return stringValue(path.replaceAll(sep, '/') || '.');
}

function ofTexts(compute: (...args: (string | undefined)[]) => Outcome): FunctionDefinition {
  return { params: [], rest: STRING, call: (args) => compute(...args.map(textOf)) };
}

function findInParentFolders({ reading, unitFolder }: Caller, name: string, fallback: string | undefined): Value {
  const candidates = ancestorsOf(unitFolder)
    .slice(1)
    .filter((folder) => reading.isInReach(folder))
    .map((folder) => join(folder, name));
  const found = candidates.find((path) => reading.isInReach(path) && reading.context.host.kindOf(path));
  if (found !== undefined) return pathValue(found);
  return fallback === undefined
    ? refuse('no folder above the unit, in this repository, has the file')
    : stringValue(fallback);
}

function readConfig(caller: Caller, [written, fallback]: readonly Value[]): Value {
  const { reading, unitFolder } = caller;
  const { host } = reading.context;
  const name = textOf(written);
  if (name === undefined) return UNKNOWN_VALUE;
  const target = resolve(unitFolder, name);
  const path = host.kindOf(target) === 'folder' ? join(target, UNIT_NAME) : target;
  if (!reading.isInReach(path)) return UNKNOWN_VALUE;
  return host.kindOf(path) ? caller.read(path) : (fallback ?? refuse('there is no such file'));
}

/** Its JSON text remembers the file, so that `jsondecode` gives values with their lines. */
function readVarFile({ reading, unitFolder }: Caller): FunctionDefinition {
  return {
    params: [STRING],
    givesOrigin: true,
    call([written], _, frame, at): Outcome {
      const path = resolve(unitFolder, textOf(written) ?? '');
      if (!reading.isInReach(path)) return UNKNOWN_VALUE;
      if (reading.context.host.kindOf(path) !== 'file') refuse('there is no such file');
      const values = reading.varFile(path);
      if (containsUnknown(values.data)) return unknownOf(STRING);
      return frame.computed(stringValue(printJson(values.data, { sortKeys: true })), at, [values], {
        encodes: values.data,
      });
    },
  };
}

export function functionsFor(caller: Caller): FunctionTable {
  const { reading, unitFolder } = caller;
  const top = (): string => reading.context.repository.topOf(unitFolder);
  const ofInclude = (compute: (folder: string) => string): FunctionDefinition =>
    ofTexts((label) => {
      const folder = caller.includeFolder(label);
      return folder === undefined ? unknownOf(STRING) : pathValue(compute(folder));
    });
  const own: Record<string, FunctionDefinition> = {
    deep_merge: {
      params: [],
      rest: ANY,
      allowsNull: true,
      allowsUnknownParts: true,
      givesOrigin: true,
      call: (args) => args.filter(({ data }) => data !== null).reduce(deepMerged, literalValue({})),
    },
    find_in_parent_folders: ofTexts((name, fallback) => findInParentFolders(caller, name || UNIT_NAME, fallback)),
    get_original_terragrunt_dir: ofTexts(() => pathValue(resolve(dirname(reading.file)))),
    get_parent_terragrunt_dir: ofInclude((folder) => folder),
    get_path_from_repo_root: ofTexts(() => pathValue(slashedFrom(top(), unitFolder))),
    get_path_to_repo_root: ofTexts(() => pathValue(slashedFrom(unitFolder, top()))),
    get_repo_root: ofTexts(() => pathValue(top())),
    get_terraform_commands_that_need_vars: ofTexts(() => literalValue(COMMANDS_WITH_VARS)),
    get_terragrunt_dir: ofTexts(() => pathValue(unitFolder)),
    mark_as_read: ofTexts((path) => literalValue(path ?? UNKNOWN)),
    path_relative_from_include: ofInclude((folder) => slashedFrom(unitFolder, folder)),
    path_relative_to_include: ofInclude((folder) => slashedFrom(folder, unitFolder)),
    read_terragrunt_config: {
      params: [STRING],
      rest: ANY,
      allowsNull: true,
      allowsUnknown: true,
      givesOrigin: true,
      call: (args) => readConfig(caller, args),
    },
    read_tfvars_file: readVarFile(caller),
  };
  const terraform = reading.functionsIn(dirname(caller.path));
  return { get: (name) => (Object.hasOwn(own, name) ? own[name] : terraform.get(name)) };
}
