variable "ports" {
  description = "Ports by name."
  type        = map(object({ number = number, public = optional(bool, false) }))
  validation {
    condition     = alltrue([for name, port in var.ports : can(regex("^[a-z]+$", name)) && port.number > 0])
    error_message = "A port has a lowercase name and a positive number."
  }
}
