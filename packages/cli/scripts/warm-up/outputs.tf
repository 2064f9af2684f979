output "names" {
  description = "The names of the ports."
  value       = [for name, port in var.ports : "${name}:${port.number}"]
}
