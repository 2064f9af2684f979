- id: tfshape-validate
  name: tfshape validate
  description: Checks inputs and data files, module calls, Terragrunt units and tests.
  entry: tfshape validate --skip-unmatched
  language: node
  files: (?i)\.(ya?ml|json|csv|tfvars|tf|tofu|hcl)$
  # Lock files and the settings of tflint and Packer hold no inputs.
  exclude: (^|/)\.(terraform\.lock|tflint)\.hcl$|\.pkr(vars)?\.hcl$
  require_serial: true

- id: tfshape-lint
  name: tfshape lint
  description: Checks the code of changed modules against their own variables.
  entry: tfshape lint
  language: node
  files: \.(tf|tofu)(\.json)?$
  require_serial: true

- id: tfshape-docs
  name: tfshape docs
  description: Regenerates the marked sections of the READMEs of changed modules.
  entry: tfshape docs --skip-unmatched
  language: node
  files: (^|/)(README\.md|\.terraform-docs\.ya?ml)$|\.(tf|tofu)(\.json)?$
  require_serial: true
