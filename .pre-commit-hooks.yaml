- id: tfshape-validate
  name: tfshape validate
  description: Checks YAML, JSON and tfvars inputs, and module calls.
  entry: tfshape validate --skip-unmatched
  language: node
  files: (?i)\.(ya?ml|json|tfvars|tf)$
  require_serial: true

- id: tfshape-docs
  name: tfshape docs
  description: Regenerates the marked sections of the READMEs of changed modules.
  entry: tfshape docs --skip-unmatched
  language: node
  files: (^|/)README\.md$|\.tf$
  require_serial: true
