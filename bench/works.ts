import { appendFileSync, cpSync, existsSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { writeFactory } from './factory.js';
import { asYaml, vmOf, writeFleet } from './fleet.js';
import { type Contender, type Resident, runOnce } from './measure.js';
import {
  ajvCli,
  checkJsonschema,
  FABRIC,
  fabricScript,
  installedTfshape,
  type Peer,
  sourcemeta,
  terraform,
  terraformPlan,
  tflint,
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

/** Makes a git repository of a folder. */
function committed(cwd: string): string {
  const git = ['git', '-c', 'user.name=bench', '-c', 'user.email=bench@example.com', '-c', 'commit.gpgsign=false'];
  for (const words of ['init', 'add .', 'commit -m start'])
    runOnce({ name: 'git', command: [...git, ...words.split(' ')], cwd });
  return cwd;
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

/** Work that needs a checkout of Fabric. */
function onFabric(work: (fabric: string, scratch: string) => ReturnType<Work>): Work {
  return (scratch) => (FABRIC ? work(FABRIC, scratch) : undefined);
}

const FAST_STAGE = 'fast/stages/0-org-setup';

/** The work that has a target. */
export const HEADLINE: Readonly<Record<string, Work>> = {
  'A factory of 1,000 files': (scratch) => {
    const cwd = writeFactory(scratch, 1000);
    return [{ ...tfshape('validate'), cwd }, ...terraformPlan(cwd, 25), ...tflint(cwd, 2)];
  },
  'A factory of 1,000 files, with no reference between resources': (scratch) => {
    const cwd = writeFactory(scratch, 1000, false);
    return [{ ...tfshape('validate'), cwd }, ...terraformPlan(cwd), ...tflint(cwd, 2)];
  },
  'A factory of 10,000 files': (scratch) => [
    { ...tfshape('validate'), cwd: writeFactory(join(scratch, 'large'), 10_000), maxMegabytes: 1024 },
    { ...tfshape('validate'), cwd: writeFactory(join(scratch, 'small'), 1000), name: 'Itself on 1,000', target: 0.1 },
  ],
  "FAST's 0-org-setup": onFabric((cwd) => [
    failing({ ...tfshape('validate', FAST_STAGE), cwd }),
    ...tflint(cwd, 3, '--chdir', FAST_STAGE),
  ]),
  "lint Fabric's modules": onFabric((cwd) => [
    failing({ ...tfshape('lint', 'modules'), cwd }),
    ...tflint(join(cwd, 'modules'), 3, '--recursive'),
  ]),
  '1,000 VM files': (scratch) => {
    const folder = fleet(scratch, 1000);
    return [validate(folder), ...terraform(scratch, folder, 15), ...checkJsonschema(folder, 4), ...ajvCli(folder, 2)];
  },
  '10,000 VM files': (scratch) => {
    const folder = fleet(scratch, 10_000);
    return [validate(folder), ...ajvCli(folder, 1.5), ...sourcemeta(folder, 1.2)];
  },
  '100,000 VM files': (scratch) => [{ ...validate(fleet(scratch, 100_000)), maxMegabytes: 400 }],
  '10,000 files with an error each': (scratch) => {
    const folder = fleet(scratch, 10_000, withTypo);
    return [failing(validate(folder)), ...ajvCli(folder, 1, 1)];
  },
  '1 VM file, installed from the tarball': (scratch) => {
    const folder = fleet(scratch, 1);
    const own = installedTfshape(scratch, 'validate', '--schema', 'compute-vm', join(folder, 'vm-0.yaml'));
    return [own, ...terraform(scratch, undefined, 1), ...ajvCli(folder, 4)];
  },
  "Fabric's YAML files with --no-follow": onFabric((fabric, scratch) => [
    { ...tfshape('validate', '--no-follow', 'modules', 'fast'), cwd: fabricYaml(fabric, scratch, /\.json$/) },
    ...fabricScript('check_yaml_schema.py', scratch, 2),
  ]),
  "Fabric's READMEs": onFabric((cwd) => [
    { ...tfshape('docs', '--check', 'modules', 'fast'), cwd },
    ...fabricScript('check_documentation.py', cwd, 5),
  ]),
};

export const OTHER: Readonly<Record<string, Work>> = {
  'preview --against, 1,000 files with one changed': (scratch) => {
    const cwd = committed(writeFactory(scratch, 1000));
    appendFileSync(join(cwd, 'projects/project-1.yaml'), 'region: asia-east1\n');
    return [{ ...tfshape('preview', '--against', 'HEAD'), cwd }];
  },
  '--fix on 1,000 files with an error each': (scratch) => [
    { ...validate('--fix', join(scratch, 'vms')), reset: () => fleet(scratch, 1000, withTypo) },
  ],
  "import --data of Fabric's project factory": onFabric((cwd) => [
    { ...tfshape('import', FAST_STAGE, '--data', `${FAST_STAGE}/datasets/classic/projects`), cwd },
  ]),
  "terraform-docs' format, 100 modules": (scratch) => {
    const module = variablesModule(scratch);
    writeFileSync(join(module, 'README.md'), '<!-- BEGIN_TF_DOCS -->\n<!-- END_TF_DOCS -->\n');
    for (let index = 0; index < 100; index++) cpSync(module, join(scratch, `modules/m${index}`), { recursive: true });
    runOnce(tfshape('docs', join(scratch, 'modules')));
    return [tfshape('docs', '--check', join(scratch, 'modules'))];
  },
  'One named file in Fabric': onFabric((cwd) => [
    { ...tfshape('validate', `${FAST_STAGE}/datasets/classic/projects/core/iac-0.yaml`), cwd },
  ]),
  'All of Fabric': onFabric((cwd) => [failing({ ...tfshape('validate'), cwd })]),
  'The library on a factory of 1,000 files': (scratch) => [
    { name: 'The library', command: [process.execPath, resolve('bench/library.js')], cwd: writeFactory(scratch, 1000) },
  ],
  "Fabric's YAML files and module calls": onFabric((fabric, scratch) => [
    failing({
      ...tfshape('validate', '--no-follow', 'modules', 'fast'),
      cwd: fabricYaml(fabric, scratch, /\.(json|tf)$/),
    }),
    ...fabricScript('check_yaml_schema.py', scratch),
  ]),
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
