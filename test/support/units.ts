// Terragrunt units and tests whose findings are marked with `#! code`. The real programs judge the same files.

const lines = (...parts) => `${parts.join('\n')}\n`;
const block = (header, ...body) => lines(`${header} {`, ...body, '}');
const inputs = (...body) => block('inputs =', ...body);
const variable = (name, type, condition) =>
  block(
    `variable "${name}"`,
    type ? `type = ${type}` : '',
    condition ? block('validation', `condition = ${condition}`, 'error_message = "No."') : '',
  );
const include = (...more) => block('include "root"', 'path = find_in_parent_folders("root.hcl")', ...more);
const source = (address, ...more) => block('terraform', `source = "${address}"`, ...more);
const varFiles = (...body) =>
  block('extra_arguments "vars"', 'commands = get_terraform_commands_that_need_vars()', ...body);
const generate = (path, contents, ifExists = 'overwrite') =>
  block('generate "file"', `path = "${path}"`, `if_exists = "${ifExists}"`, `contents = <<EOT\n${contents}EOT`);
const run = (name, ...body) => block(`run "${name}"`, 'command = plan', ...body);

export const hcl = { block, generate, include, inputs, lines, run, source, variable, varFiles };

const SIZE = variable('size', 'number', 'var.size < 10');
const PROBE = variable('probe', 'object({ route = string, seconds = number, retries = optional(number) })');
const APP = source('../../modules//app');
const unit = (module, own, others = {}) => ({
  'modules/app/main.tf': module,
  'live/app/terragrunt.hcl': own,
  ...others,
});

/** Each has one unit, in `live/app`. */
export const UNITS = {
  'a local holds the value': unit(SIZE, APP + block('locals', 'size = 12 #! condition') + inputs('size = local.size')),
  'a template gives no number': unit(
    SIZE,
    APP + block('locals', 'n = 2') + inputs('size = "${local.n}Gi" #! wrong-type'),
  ),
  'a template fails a condition': unit(
    variable('name', 'string', 'var.name == lower(var.name)'),
    APP + block('locals', 'team = "web"') + inputs('name = "${local.team}-App" #! condition'),
  ),
  'an automatic var file wipes out keys': unit(variable('tags', 'map(string)'), APP, {
    'live/app/terraform.tfvars': 'tags = { a = "1" } #! replaced-value\n',
    'live/app/b.auto.tfvars': 'tags = { b = "2" }\n',
  }),
  'TF_VAR_ in env_vars wins over inputs': unit(
    SIZE,
    source('../../modules//app', varFiles('env_vars = { TF_VAR_size = "1" }')) + inputs('size = 99'),
  ),
  'a generated var file wins over inputs': unit(
    SIZE,
    APP + generate('a.auto.tfvars', 'size = 1\n') + inputs('size = 99'),
  ),
  'a later include wins, and generate comes from a file that is read': unit(
    SIZE,
    APP +
      include() +
      block('include "stage"', 'path = "../stage.hcl"') +
      'generate = read_terragrunt_config("../common.hcl").generate\n' +
      inputs('port = "http" #! wrong-type'),
    {
      'live/root.hcl': inputs('size = 99'),
      'live/stage.hcl': inputs('size = 1'),
      'live/common.hcl': generate('port.tf', variable('port', 'number')),
    },
  ),
  'a value fails in a module that the module calls': unit(
    variable('app', 'any') +
      block('module "inner"', 'source = "./inner"', 'probe = var.app.probe', 'size = var.app.size'),
    APP +
      inputs(
        'app = {',
        'size = 12 #! condition',
        'probe = { route = "/", seconds = 1, retrys = 1 } #! unknown-attribute',
        '}',
      ),
    { 'modules/app/inner/main.tf': SIZE + PROBE },
  ),
  'a rendered data file is reported at its call': unit(
    SIZE,
    APP + inputs('size = yamldecode(templatefile("a.yaml.tpl", { n = 20 })).size #! condition'),
    { 'live/app/a.yaml.tpl': 'size: ${n}\n' },
  ),
  'a loop builds the entries': unit(
    variable('users', 'map(object({ uid = number, shell = optional(string) }))'),
    APP +
      block('locals', 'ids = { a = "1", b = "two" } #! wrong-type') +
      inputs('users = { for name, id in local.ids : name => {', 'uid = id', 'shel = "sh" #! unknown-attribute', '} }'),
  ),
  'merge() gives an object that lacks an attribute': unit(
    PROBE,
    APP +
      block('locals', 'base = { retries = 1 }') +
      inputs('probe = merge(local.base, { route = "/" }) #! missing-attribute'),
  ),
  'an object of which Terragrunt reads a key is wider than the type': unit(
    PROBE + SIZE,
    APP +
      block('locals', 'web = { route = "/", seconds = 1, size = 2 }') +
      inputs('probe = local.web', 'size = local.web.size'),
  ),
  'the unit overrides a placeholder': unit(SIZE, APP + include() + inputs('size = 1'), {
    'live/root.hcl': inputs('size = "per unit"'),
  }),
  'a shallow merge replaces an object': unit(
    PROBE,
    APP + include() + inputs('probe = { seconds = 5 } #! missing-attribute'),
    {
      'live/root.hcl': inputs('probe = { route = "/" }'),
    },
  ),
  'a deep merge completes an object and joins lists': unit(
    PROBE + variable('zones', 'list(string)', 'join("", var.zones) == "ab"'),
    APP + include('merge_strategy = "deep"') + inputs('probe = { seconds = 5 }', 'zones = ["b"]'),
    { 'live/root.hcl': inputs('probe = { route = "/" }', 'zones = ["a"]') },
  ),
  'a deep merge keeps a wrong element and a misspelt key': unit(
    PROBE + variable('ports', 'list(number)'),
    APP + include('merge_strategy = "deep"') + inputs('probe = { seconds = 5 }', 'ports = [1]'),
    {
      'live/root.hcl': inputs(
        'probe = { route = "/", retrys = 1 } #! unknown-attribute',
        'ports = ["x"] #! wrong-type',
      ),
    },
  ),
  'a deep merge still lacks an attribute': unit(
    PROBE,
    APP + include('merge_strategy = "deep"') + inputs('probe = { seconds = 5 } #! missing-attribute'),
    { 'live/root.hcl': inputs('probe = { retries = 1 }') },
  ),
  'an exposed include is not merged': unit(
    SIZE,
    APP + include('expose = true', 'merge_strategy = "no_merge"') + inputs('size = include.root.locals.size'),
    { 'live/root.hcl': block('locals', 'size = 50 #! condition') + inputs('other = 1') },
  ),
  'an included file reads files from its own folder, and configs from the unit': unit(
    SIZE + variable('name', 'string', 'var.name == "app"'),
    include(),
    {
      'live/root.hcl':
        source('${get_parent_terragrunt_dir()}/../modules//${path_relative_to_include()}') +
        inputs('size = yamldecode(file("sizes.yaml")).app', 'name = read_terragrunt_config("name.hcl").locals.name'),
      'live/sizes.yaml': 'app: 11 #! condition\n',
      'live/app/sizes.yaml': 'app: 1\n',
      'live/name.hcl': block('locals', 'name = "root"'),
      'live/app/name.hcl': block('locals', 'name = basename(get_original_terragrunt_dir())'),
    },
  ),
  'a data file has a misspelt key': unit(PROBE, APP + inputs('probe = yamldecode(file("../probe.yaml"))'), {
    'live/probe.yaml': lines('route: /', 'seconds: 1', 'retrys: 2 #! unknown-attribute'),
  }),
  'read_tfvars_file keeps lines': unit(SIZE, `${APP}inputs = jsondecode(read_tfvars_file("../env.tfvars"))\n`, {
    'live/env.tfvars': 'size = 20 #! condition\n',
  }),
  'an input is undeclared': unit(SIZE, APP + inputs('size = 1', 'colour = "red" #! unknown-attribute')),
  'a list reaches an untyped variable as text': unit(
    `${variable('names')}output "o" { value = [for name in var.names : name] }\n`,
    APP + inputs('names = ["a"] #! plan-failure'),
  ),
  'an untyped variable with a mapping for a default gets text': unit(
    'variable "tags" { default = {} }\n',
    APP + inputs('tags = { a = "b" } #! changed-text'),
  ),
  'a module decodes the text itself': unit(
    variable('tags', '', 'jsondecode(var.tags).a == "b"') + variable('policy', 'string', 'var.policy == "[1]"'),
    APP + inputs('tags = { a = "b" }', 'policy = [1]'),
  ),
  'a word is no expression for any': unit(variable('name', 'any'), APP + inputs('name = "web" #! invalid-expression')),
  'text is parsed for any and for a collection': unit(
    variable('count_', 'any', 'var.count_ == 5') + variable('zones', 'list(string)') + variable('on', 'bool') + PROBE,
    APP + inputs('count_ = "5"', 'zones = "[\\"a\\"]"', 'on = 1', 'probe = jsonencode({ route = "/", seconds = 1 })'),
  ),
  'null stays null': unit(variable('name', 'string', 'var.name == null'), APP + inputs('name = null')),
  'a generated variable has its type': unit(
    SIZE,
    APP + generate('more.tf', variable('port', 'number')) + inputs('size = 1', 'port = "http" #! wrong-type'),
  ),
  'a generated file replaces that of the module': unit(
    SIZE,
    APP + generate('main.tf', variable('size', 'string')) + inputs('size = "large"'),
  ),
  'a validation reads a generated variable': unit(
    variable('size', 'number', 'var.size < var.most'),
    APP + generate('most.tf', variable('most', 'number')) + inputs('size = 1', 'most = 2'),
  ),
  'a generated file is skipped': unit(
    SIZE,
    APP + generate('main.tf', variable('size', 'string'), 'skip') + inputs('size = "large" #! wrong-type'),
  ),
  'the unit adds and overrides variables': unit(
    SIZE + variable('name', 'number'),
    APP + inputs('size = 1', 'name = "a"', 'port = "http" #! wrong-type'),
    {
      'live/app/more.tf': variable('port', 'number'),
      'live/app/override.tf': variable('name', 'string'),
    },
  ),
  'the module reads a file of the unit': unit(
    `${variable('path', 'string')}output "o" { value = file(var.path) }\n`,
    APP + inputs('path = "motd.txt"'),
    { 'live/app/motd.txt': 'Hello' },
  ),
  'terraform.tfvars wins over inputs': unit(SIZE, APP + inputs('size = 1'), {
    'live/app/terraform.tfvars': lines('size = 30 #! condition', 'sizes = 1 #! unknown-attribute'),
  }),
  'var files and -var win over terraform.tfvars': unit(
    SIZE + variable('port', 'number'),
    source(
      '../../modules//app',
      varFiles(
        'arguments = ["-var", "port=80"]',
        'required_var_files = [find_in_parent_folders("env.tfvars")]',
        'optional_var_files = ["${get_terragrunt_dir()}/absent.tfvars"]',
      ),
    ) + inputs('size = 99', 'port = "http"'),
    { 'live/app/terraform.tfvars': 'size = 30\n', 'live/env.tfvars': 'size = 3\n' },
  ),
  'a var file among the arguments is wrong': unit(
    SIZE,
    source('../../modules//app', varFiles('arguments = ["-var-file=${get_terragrunt_dir()}/../env.tfvars"]')),
    { 'live/env.tfvars': 'size = "big" #! wrong-type\n' },
  ),
};

const given = (...body) => block('variables', ...body);

/** Each has its module at the top. */
export const TESTS = {
  'a value of the file fails in one run': {
    'main.tf': SIZE,
    'tests/a.tftest.hcl': given('size = 20 #! condition') + run('a') + run('b', given('size = 1')),
  },
  'a failure is expected, and nothing after it is reached': {
    'main.tf': `${SIZE + variable('spare', 'number', 'var.spare < local.limit')}locals { limit = [5, 6][var.size] }\n`,
    'tests/a.tftest.hcl': run('a', given('size = 20', 'spare = 9'), 'expect_failures = [var.size]'),
  },
  'an expected failure does not excuse a wrong type': {
    'main.tf': SIZE,
    'a.tftest.hcl': run('a', given('size = "x" #! wrong-type'), 'expect_failures = [var.size]'),
  },
  'a precondition is expected to fail in one run and not in the next': {
    'main.tf':
      SIZE +
      block(
        'resource "terraform_data" "a"',
        block('lifecycle', block('precondition', 'condition = var.size > 2', 'error_message = "No."')),
      ),
    'tests/a.tftest.hcl':
      run('a', given('size = 1'), 'expect_failures = [terraform_data.a]') + run('b', given('size = 2 #! condition')),
  },
  'a run reads the variables of the file and the outputs of another run': {
    'main.tf': SIZE + PROBE,
    'tests/setup/main.tf': 'output "size" { value = 1 }\n',
    'tests/a.tftest.hcl':
      given('base = { route = "/", seconds = "soon" } #! wrong-type') +
      run('setup', block('module', 'source = "./tests/setup"')) +
      run('a', given('size = run.setup.size', 'probe = var.base')),
  },
  'no run has a use for a variable': {
    'main.tf': SIZE,
    'tests/a.tftest.hcl':
      given('size = 1', 'sise = 2 #! unknown-attribute') + run('a', given('colour = 1 #! unknown-attribute')),
  },
  'the var file of the tests wins over that of the module': {
    'main.tf': SIZE,
    'terraform.tfvars': 'size = 1\n',
    'tests/terraform.tfvars': 'size = 20 #! condition\n',
    'tests/a.tftest.hcl': run('a'),
  },
};

const call = (...body) => block('module "app"', 'source = "./app"', ...body);

/** Only OpenTofu reads these as tfshape does. */
export const TOFU_TESTS = {
  'a .tofutest.hcl file replaces its .tftest.hcl': {
    'main.tf': SIZE,
    'tests/a.tftest.hcl': run('a', given('size = "x"')),
    'tests/a.tofutest.hcl': run('a', given('size = 1')),
  },
  'a .tofu file replaces its .tf': {
    'main.tf': variable('size', 'string'),
    'main.tofu': SIZE,
    'tests/a.tofutest.hcl': run('a', given('size = "x" #! wrong-type')),
  },
  'a call sets an argument that only the replaced file declares': {
    'app/main.tf': SIZE + PROBE,
    'app/main.tofu': SIZE,
    'main.tofu': call('size = 1', 'probe = null #! unknown-attribute'),
    'a.tofutest.hcl': run('a'),
  },
  'a .tofu override mends a call': {
    'app/main.tofu': SIZE,
    'main.tf': call('size = "x"'),
    'override.tofu': block('module "app"', 'size = 1'),
    'a.tofutest.hcl': run('a'),
  },
};
