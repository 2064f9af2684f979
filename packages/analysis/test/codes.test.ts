import { expect, test } from 'vitest';
import { checkTree } from '../../../test/support/trees.js';
import { FLOW_CODES } from '../../core/dist/codes/flows.js';

const FACTORY = {
  'main.tf': `locals {
  teams   = { for f in fileset("teams", "*.yaml") : f => yamldecode(file("teams/\${f}")) }
  regions = { "$regions:primary" = "eu" }
}
resource "terraform_data" "team" {
  for_each = local.teams
  input = {
    region    = lookup(local.regions, each.value.region, each.value.region)
    protected = try(each.value.deletion_protection, false)
    members   = try([for member in each.value.members : lower(member)], [])
    gateway   = cidrhost(try(each.value.range, "10.0.0.0/24"), 1)
  }
}
output "aliases" {
  value = merge([for team in local.teams : try(team.aliases, {})]...)
}
check "regions" {
  assert {
    condition     = alltrue([for team in local.teams : team.region != "moon"])
    error_message = "No team works on the moon."
  }
}
`,
  'team/main.tf': 'variable "zone" {\n  default    = "a"\n  deprecated = "Use region."\n}\n',
  'teams/data.yaml': 'region: $regions:primary\naliases:\n  status: data.example.com\n',
  'prod.tfvars': '',
};

async function codesWith(files) {
  const { diagnostics } = await checkTree({ files: { ...FACTORY, ...files }, varFiles: ['prod.tfvars'] });
  return diagnostics.map(({ code }) => code);
}

test('the factory of the examples has no mistake of its own', async () => expect(await codesWith({})).toEqual([]));

test.each(FLOW_CODES)('the example of $code gives it', async ({ code, example }) => {
  const file = /^# (\S+)\n/.exec(example)?.[1] ?? 'teams/web.yaml';
  expect(await codesWith({ [file]: `${example}\n` })).toEqual([code]);
});
