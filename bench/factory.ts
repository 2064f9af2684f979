import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { asYaml } from './fleet.js';

const ROOT = `locals {
  defaults = { region = "europe-west1", services = ["logging", "monitoring"], labels = { managed_by = "terraform" } }
  files = {
    for file in fileset("\${path.module}/projects", "*.yaml") :
    trimsuffix(file, ".yaml") => yamldecode(file("\${path.module}/projects/\${file}"))
  }
  projects = {
    for key, project in local.files : key => {
      name     = try(project.name, key)
      env      = project.env
      region   = try(project.region, local.defaults.region)
      labels   = merge(local.defaults.labels, try(project.labels, {}), { env = project.env })
      services = distinct(concat(local.defaults.services, try(project.services, [])))
      iam      = try(project.iam, {})
      network  = project.network
      budget   = lookup(project, "budget", {})
    }
  }
}

module "project" {
  source   = "./modules/project"
  for_each = local.projects
  name     = "\${each.value.env}-\${each.value.name}"
  region   = each.value.region
  labels   = each.value.labels
  services = each.value.services
  iam      = each.value.iam
  network  = each.value.network
  budget   = each.value.budget
}
`;

/** `link` is what the network and the budget hold of their project. */
const childWith = (link: string): string => `variable "name" {
  type = string
  validation {
    condition     = can(regex("^[a-z][a-z0-9-]{3,29}$", var.name))
    error_message = "The name must have 4 to 30 lowercase letters, digits or hyphens."
  }
}

variable "region" {
  type = string
}

variable "labels" {
  type = map(string)
}

variable "services" {
  type = list(string)
}

variable "iam" {
  type = map(list(string))
}

variable "network" {
  type = object({ cidr = string, nat = optional(bool, false) })
}

variable "budget" {
  type = object({ amount = optional(number, 100), thresholds = optional(list(number), [0.9]) })
}

resource "terraform_data" "project" {
  input = { name = var.name, labels = var.labels }
}

resource "terraform_data" "services" {
  input = [for service in var.services : "\${service}.googleapis.com"]
}

resource "terraform_data" "iam" {
  input = flatten([for role, members in var.iam : [for member in members : { role = role, member = member }]])
}

resource "terraform_data" "network" {
  input = { project = ${link}, name = "\${var.name}-\${var.region}", cidr = var.network.cidr, nat = var.network.nat }
}

resource "terraform_data" "budget" {
  input = { project = ${link}, amount = var.budget.amount, thresholds = var.budget.thresholds }
}
`;

function projectOf(index: number): object {
  const team = ['search', 'checkout', 'data', 'web', 'ads'][index % 5];
  return {
    name: `${team}-${index}`,
    env: ['dev', 'test', 'prod'][index % 3],
    ...(index % 4 === 0 && { region: 'us-central1' }),
    labels: { team, cost_center: `cc-${index % 40}` },
    services: index % 2 === 0 ? ['compute', 'storage'] : ['run'],
    iam: {
      'roles/viewer': [`group:${team}@example.com`],
      'roles/editor': [`user:owner-${index}@example.com`, 'group:platform@example.com'],
    },
    network: { cidr: `10.${index >> 8}.${index % 256}.0/24`, ...(index % 3 === 0 && { nat: true }) },
    ...(index % 2 === 0 && { budget: { amount: 500 + index, thresholds: [0.5, 0.9] } }),
  };
}

/**
 * Writes a root module that leads `count` YAML files through locals and a child module into five resources each.
 * Terraform takes several times as long if resources refer to one another, as they do unless `isLinked` is false.
 */
export function writeFactory(folder: string, count: number, isLinked: boolean = true): string {
  for (const part of ['projects', 'modules/project']) mkdirSync(join(folder, part), { recursive: true });
  writeFileSync(join(folder, 'main.tf'), ROOT);
  writeFileSync(
    join(folder, 'modules/project/main.tf'),
    childWith(isLinked ? 'terraform_data.project.id' : 'var.name'),
  );
  for (let index = 0; index < count; index++)
    writeFileSync(join(folder, `projects/project-${index}.yaml`), asYaml(projectOf(index)));
  return folder;
}
