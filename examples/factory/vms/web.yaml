# yaml-language-server: $schema=../../../schemas/compute-vm.schema.json
name: web
project_id: shop-prod
zone: europe-west1-b
machine_type: e2-standard-2
network_interfaces:
  - network: projects/shop-net/global/networks/prod
    subnetwork: projects/shop-net/regions/europe-west1/subnetworks/frontend
tags: [http-server, ssh]
labels:
  tier: frontend
  release: "1-10"
metadata:
  enable-oslogin: "TRUE"
service_account:
  auto_create: true
shielded_config: {}
group:
  named_ports:
    http: 8080
