# yaml-language-server: $schema=../schemas/tfshape.schema.json

# The YAML files name their schema in a modeline. A tfvars file has no such line.
inputs:
  - files: "**/*.tfvars"
    schema: compute-vm
