import { cpSync, existsSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { asYaml, vmOf, writeFleet } from './fleet.js';
import type { Contender, Resident } from './measure.js';
import {
  ajvCli,
  checkJsonschema,
  FABRIC,
  fabricScript,
  type Peer,
  sourcemeta,
  terraform,
  tfshape,
  variablesModule,
} from './peers.js';

/** Sets a piece of work up in an empty folder, and returns tfshape and then the peers that are installed. */
export type Work = (scratch: string) => readonly [Contender | Resident, ...Peer[]] | undefined;

const validate = (...args: string[]): Contender => tfshape('validate', '--schema', 'compute-vm', ...args);
const failing = (contender: Contender): Contender => ({ ...contender, status: 1 });

function fleet(scratch: string, count: number, change: (vm: object) => object = (vm) => vm): string {
  return writeFleet(join(scratch, 'vms'), count, (index) => asYaml(change(vmOf(index))));
}

function withTypo(vm: object): object {
  return { ...vm, lifecycle_config: { deletion_protecton: true } };
}

function oneFile(scratch: string, values: object): string {
  writeFileSync(join(scratch, 'all.yaml'), asYaml(values));
  return join(scratch, 'all.yaml');
}

/**
 * Copies Fabric's YAML files, and those others whose names match. The file whose schema is a URL is left out, so that
 * nothing waits for a network.
 */
function fabricYaml(fabric: string, scratch: string, others: RegExp): string {
  const filter = (path: string): boolean =>
    statSync(path).isDirectory() ||
    others.test(path) ||
    (/\.ya?ml$/.test(path) && !readFileSync(path, 'utf8').includes('$schema=http'));
  for (const tree of ['modules', 'fast'])
    cpSync(join(fabric, tree), join(scratch, tree), {
      recursive: true,
      verbatimSymlinks: true,
      filter: (path) => existsSync(path) && filter(path),
    });
  return scratch;
}

function inTfvars(index: number): string {
  return Object.entries(vmOf(index))
    .map(([name, value]) => `${name} = ${JSON.stringify(value, null, 2).replace(/^(\s*)"(\w+)":/gm, '$1$2 =')}\n`)
    .join('');
}

function forV54(index: number): string {
  const { name, project_id, zone, machine_type, network_interfaces, labels } = vmOf(index);
  const disks = [{ name: 'data', size: '100', options: { type: 'pd-ssd' } }];
  return asYaml({
    name,
    project_id,
    zone,
    instance_type: machine_type,
    network_interfaces,
    labels,
    options: { spot: true },
    attached_disks: disks,
  });
}

const many = (count: number): object[] => Array.from({ length: count }, (_, index) => vmOf(index));

/** The work that has a target. */
export const HEADLINE: Readonly<Record<string, Work>> = {
  '1 YAML file': (scratch) => {
    const folder = fleet(scratch, 1);
    return [validate(join(folder, 'vm-0.yaml')), ...terraform(scratch, undefined, 1), ...ajvCli(folder, 4)];
  },
  '1,000 files': (scratch) => {
    const folder = fleet(scratch, 1000);
    return [validate(folder), ...terraform(scratch, folder, 15), ...checkJsonschema(folder, 4), ...ajvCli(folder, 1.5)];
  },
  '10,000 files': (scratch) => {
    const folder = fleet(scratch, 10_000);
    return [validate(folder), ...ajvCli(folder, 1.2), ...sourcemeta(folder)];
  },
  '100,000 files': (scratch) => [validate(fleet(scratch, 100_000))],
  "Fabric's YAML files": (scratch) =>
    FABRIC
      ? [
          { ...tfshape('validate', 'modules', 'fast'), cwd: fabricYaml(FABRIC, scratch, /\.json$/) },
          ...fabricScript('check_yaml_schema.py', scratch, 2),
        ]
      : undefined,
  "Fabric's READMEs": () =>
    FABRIC
      ? [
          { ...tfshape('docs', '--check', 'modules', 'fast'), cwd: FABRIC },
          ...fabricScript('check_documentation.py', FABRIC, 5),
        ]
      : undefined,
};

export const OTHER: Readonly<Record<string, Work>> = {
  '10,000 files with an error each': (scratch) => {
    const folder = fleet(scratch, 10_000, withTypo);
    return [failing(validate(folder)), ...ajvCli(folder, undefined, 1)];
  },
  "Fabric's YAML files and module calls": (scratch) =>
    FABRIC
      ? [
          failing({ ...tfshape('validate', 'modules', 'fast'), cwd: fabricYaml(FABRIC, scratch, /\.(json|tf)$/) }),
          ...fabricScript('check_yaml_schema.py', scratch),
        ]
      : undefined,
  '1 tfvars file': (scratch) => [
    validate(writeFleet(join(scratch, 'vms'), 1, inTfvars, 'tfvars')),
    ...terraform(scratch, undefined),
  ],
  '10,000 tfvars files': (scratch) => [validate(writeFleet(join(scratch, 'vms'), 10_000, inTfvars, 'tfvars'))],
  '1 file with --module': (scratch) => [
    tfshape('validate', '--module', variablesModule(scratch), fleet(scratch, 1)),
    ...terraform(scratch, undefined),
  ],
  '1,000 files with --module': (scratch) => {
    const folder = fleet(scratch, 1000);
    return [tfshape('validate', '--module', variablesModule(scratch), folder), ...terraform(scratch, folder)];
  },
  '1 file of 10,000 inputs': (scratch) => [validate('--each', '/vms', oneFile(scratch, { vms: many(10_000) }))],
  '1 file of 10,000 errors': (scratch) => [
    failing(validate('--each', '/vms', oneFile(scratch, { vms: many(10_000).map(withTypo) }))),
  ],
  'resolve 1,000 files': (scratch) => [
    tfshape('resolve', '--schema', 'compute-vm', '--format', 'jsonl', fleet(scratch, 1000)),
  ],
  'migrate 1,000 files': (scratch) => [
    tfshape('migrate', '--from', 'v54', writeFleet(join(scratch, 'vms'), 1000, forV54)),
  ],
  import: (scratch) => [tfshape('import', variablesModule(scratch))],
  export: () => [tfshape('export', '--schema', 'compute-vm')],
  types: () => [tfshape('types', '--schema', 'compute-vm')],
  'unpack module': () => [tfshape('unpack', 'module', '--schema', 'compute-vm', '--data', 'vms')],
  diff: () => [tfshape('diff', 'compute-vm', 'compute-vm-proposed')],
};
