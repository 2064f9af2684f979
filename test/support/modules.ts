import { Source } from '../../packages/core/dist/index.js';
import { parseModule } from '../../packages/model/dist/index.js';

/** A module from the text of variables.tf, or from several files. */
export function moduleOf(files) {
  const entries = Object.entries(typeof files === 'string' ? { 'variables.tf': files } : files);
  return parseModule(
    entries.map(([name, text]) => new Source(name, text)),
    'demo',
  );
}

export function variable(name, ...lines) {
  return `variable "${name}" {\n${lines.map((line) => `  ${line}\n`).join('')}}\n`;
}

export function validation(condition, message = '"No."') {
  return `validation {\n    condition = ${condition}\n    error_message = ${message}\n  }`;
}

/** A module with most of what a declaration can say. The examples of the general diagnostic codes are inputs for it. */
export const SERVICE = `
variable "labels" {
  description = "Labels for all that is made."
  type        = map(string)
  default     = {}
}

variable "disk" {
  type = object({
    # In gigabytes.
    size = optional(number, 10)
    type = optional(string, "ssd")
  })
  default  = {}
  nullable = false
  validation {
    condition     = contains(["ssd", "hdd"], var.disk.type)
    error_message = "A disk is ssd or hdd."
  }
}

variable "ports" {
  description = <<-EOT
    What the service listens on.
  EOT
  type    = list(object({ name = string, port = number }))
  default = []
  validation {
    condition     = alltrue([for entry in var.ports : entry.port > 0 && entry.port < 65536])
    error_message = "Ports run from 1 to 65535."
  }
}

variable "settings" {
  type    = map(any)
  default = {}
}

variable "script" {
  type    = string
  default = null
  validation {
    condition     = var.script == null ? true : fileexists(var.script)
    error_message = "The script does not exist."
  }
}

variable "password" {
  type      = string
  default   = "hunter2-default"
  sensitive = true
}
`;
