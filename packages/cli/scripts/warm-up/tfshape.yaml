inputs:
  - files: vm.yaml
    schema: compute-vm
  - files: plain.yaml
    schema: plain.schema.json
