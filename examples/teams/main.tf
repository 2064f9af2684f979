# A factory: each YAML file in teams/ gives one database. terraform_data stands in for a provider's resource.

locals {
  teams = {
    for name in fileset("${path.module}/teams", "*.yaml") :
    trimsuffix(name, ".yaml") => yamldecode(file("${path.module}/teams/${name}"))
  }
}

resource "terraform_data" "database" {
  for_each = local.teams

  input = {
    name                = "${each.key}-db"
    owner               = each.value.owner
    tier                = try(each.value.database.tier, "small")
    deletion_protection = try(each.value.database.deletion_protection, false)
  }
}
