# The build runs the CLI on this folder, to keep the bytecode of what most runs need.
inputs:
  - files: vm.yaml
    schema: compute-vm
  - files: plain.yaml
    schema: plain.schema.json
