import { basename, dirname } from 'node:path';
import { type Location, START_OF_FILE } from '@tfshape/core';
import type { Value } from '@tfshape/hcl';
import type { Feed, Remark } from '../feeds/feed.js';
import { blamingWhole, entriesOf, winnersOf } from '../feeds/mappings.js';
import { JSON_SYNTAX, UNIT_NAME } from '../feeds/names.js';
import type { Reading } from '../feeds/reading.js';
import { Config } from './config.js';
import type { Settings } from './settings.js';
import { type Located, locateSource } from './source.js';
import { receive, remarkOn } from './transport.js';
import { layersOf, noteWipedKeys } from './var-files.js';
import type { WorkingFolder, WorkingFolders } from './working-folder.js';

/** A folder with a `terragrunt.hcl`, and what it gives to its module. */
export interface Unit extends Feed {
  /** The module is elsewhere, and the unit's own `.tf` files are added to it. */
  readonly hasSource: boolean;
  readonly includedFiles: readonly string[];
}

const STACK = 'tfshape does not generate the units of a stack, and takes their values as unknown.';

function folderOf(reading: Reading, { source }: Settings): Located {
  if (!source) return { folder: dirname(reading.file) };
  return locateSource(reading, source.value);
}

/** `undefined` if there is no module to check the inputs against. The reason is then listed. */
function usable(reading: Reading, working: WorkingFolder, settings: Settings, at: Location): WorkingFolder | undefined {
  const { sources, diagnostics, folder } = working.module;
  const [fault] = diagnostics;
  if (fault) {
    reading.diagnostics.push(...diagnostics.filter(({ file }) => dirname(file) === dirname(reading.file)));
    reading.leaveUnchecked(at, `The module of the unit has errors, the first at ${fault.file}:${fault.line}.`);
  } else if (sources.length === 0 && !settings.isPartial && (settings.source || settings.inputs.length > 0)) {
    reading.leaveUnchecked(at, `There is no module in ${folder}. Name one in terraform.source.`);
  }
  return fault || sources.length === 0 ? undefined : working;
}

function unitFrom(reading: Reading, config: Config, start: Location, folders: WorkingFolders): Unit {
  const settings = config.settings();
  const { source } = settings;
  // Each unit is listed by itself, also where many share the file that names their source.
  const at = source?.at.source === start.source ? source.at : start;
  const located = folderOf(reading, settings);
  if ('reason' in located) reading.leaveUnchecked(at, located.reason);
  // A file that could not be included may name another module.
  const folder = 'folder' in located && (source || !settings.isPartial) ? located.folder : undefined;
  const unitFolder = dirname(reading.file);
  reading.diagnostics.push(...reading.context.modules.in(unitFolder).unparsed);
  const working =
    folder === undefined ? undefined : usable(reading, folders.of(unitFolder, folder, settings), settings, at);

  if (working) noteWipedKeys(reading, working.module);
  const layers = layersOf(reading, settings, folder);
  const isText = new Map(
    layers.flatMap((layer) => [...entriesOf(layer.values).keys()].map((name) => [name, layer.isText])),
  );
  const inputs = new Map<string, Value>();
  const remarks: Remark[] = [];
  for (const [name, value] of winnersOf(layers.map(({ values }) => values))) {
    const received = working && isText.get(name) ? receive(working.module, name, value) : { value };
    inputs.set(name, blamingWhole(received.value));
    remarks.push(...remarkOn(value, received));
  }
  return {
    key: reading.file,
    reading,
    module: working?.module,
    host: working?.host,
    layers: layers.map(({ values }) => values),
    inputs,
    remarks,
    hasOtherUse: (name) => working?.mayDeclare(name) ?? true,
    isUnread: settings.isPartial,
    hasSource: source !== undefined && folder !== unitFolder,
    includedFiles: config.includedFiles(),
  };
}

/** Evaluates a unit. One that cannot be evaluated has no module, and its reading says why. */
export function readUnit(reading: Reading, folders: WorkingFolders): Unit {
  const { file } = reading;
  const isNative = basename(file) === UNIT_NAME;
  if (!isNative) reading.skipFile(file.endsWith('.json') ? JSON_SYNTAX : STACK);
  const parsed = isNative ? reading.parse(file) : undefined;
  const start = parsed && { source: parsed.source, range: START_OF_FILE };
  const unit = parsed && start && reading.within(() => unitFrom(reading, new Config(reading, parsed), start, folders));
  return (
    unit ?? {
      key: file,
      reading,
      layers: [],
      inputs: new Map(),
      hasOtherUse: () => true,
      hasSource: false,
      includedFiles: [],
      isUnread: isNative || file.endsWith('.json'),
    }
  );
}
