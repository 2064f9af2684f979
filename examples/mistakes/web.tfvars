name          = "web"
project_id    = "shop-prod"
zone          = "europe-west1-b"
instance_type = "e2-standard-2"
network_interfaces = [{
  network    = "prod"
  subnetwork = "frontend"
  addresses  = { external = "203.0.113.10" }
}]
