export const APP = `variable "name" {
  description = "The name of the <b>service</b>."
  type        = string
}

variable "note" {
  type    = string
  default = ""
}

variable "region" {
  type    = string
  default = "us"
}

variable "disks" {
  type = list(object({
    # How the disk is attached.
    mode = optional(string, "rw")
    label = optional(string, "💾"), boot = optional(bool), size = number
  }))
  default = []
  validation {
    condition     = alltrue([for disk in var.disks : contains(["ro", "rw"], disk.mode)])
    error_message = "A mode is ro or rw."
  }
}

variable "password" {
  description = "Unless you set it, it is hunter2."
  type        = string
  default     = "hunter2"
  sensitive   = true
  validation {
    condition     = contains(["hunter2", "swordfish"], var.password)
    error_message = "The password is not known."
  }
}
`;

export const crlf = (text) => text.replaceAll('\n', '\r\n');

export const PROJECT = {
  '.git/HEAD': '',
  'app/variables.tf': crlf(APP),
  'tfshape.yaml': 'inputs: [{files: "data/*", module: app}]',
};

const json = {
  key: (name) => `"${name}": `,
  input: (disk) => `\n  "note": "🚀", "name": "web",\n  "disks": [\n    { "label": "𝒳🚀", ${disk} }\n  ]\n`,
  unfinished: '\n  "note": "🚀",\n  "disks": [\n    { "label": "𝒳🚀", "si‸',
  string: (text) => `"${text}"`,
};

const hcl = {
  key: (name) => `${name} = `,
  input: (disk) => `note = "🚀"\nname = "web"\ndisks = [\n  { label = "𝒳🚀", ${disk} },\n]\n`,
  unfinished: 'note = "🚀"\ndisks = [\n  { label = "𝒳🚀", si‸',
  string: (text) => `"${text}"`,
  hasComments: true,
};

const yaml = {
  key: (name) => `${name}: `,
  input: (disk) => `note: 🚀\nname: web\ndisks:\n  - { label: 𝒳🚀, ${disk} }\n`,
  unfinished: 'note: 🚀\ndisks:\n  - { label: 𝒳🚀, si‸',
  string: (text) => text,
  hasComments: true,
};

function indented(syntax) {
  const indent = (text) => text.replace(/^(?=.)/gm, '  ');
  return { ...syntax, input: (disk) => indent(syntax.input(disk)), unfinished: indent(syntax.unfinished) };
}

function format(name, file, syntax, before = '', after = '') {
  return {
    ...syntax,
    name,
    file,
    /** A whole file, in which `disk` ends the one disk. */
    text: (disk) => crlf(before + syntax.input(disk) + after),
    unfinished: crlf(before + syntax.unfinished),
  };
}

/** Each has CRLF, and characters outside the BMP before the cursor on its line. */
export const FORMATS = [
  format('YAML', 'data/web.yaml', yaml),
  format('JSON', 'data/web.json', json, '{', '}\n'),
  format('tfvars', 'app/envs/dev.tfvars', hcl),
  format('tfvars.json', 'app/envs/dev.tfvars.json', json, '{', '}\n'),
  format('a module call', 'live/main.tf', indented(hcl), 'module "web" {\n  source = "../app"\n', '}\n'),
  format(
    'a module call in JSON',
    'live/main.tf.json',
    json,
    '{ "module": { "web": {\n  "source": "../app",',
    '} } }\n',
  ),
  format(
    'Terragrunt inputs',
    'unit/terragrunt.hcl',
    indented(hcl),
    'terraform {\n  source = "../app"\n}\ninputs = {\n',
    '}\n',
  ),
];
