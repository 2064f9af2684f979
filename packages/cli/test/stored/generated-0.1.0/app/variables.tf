variable "name" {
  description = "Name."
  type        = string
  validation {
    condition     = can(regex("^[\\w-]+$", var.name)) && length(var.name) < 20
    error_message = "Use a short word."
  }
}

variable "password" {
  description = "Password."
  type        = string
  sensitive   = true
  default     = "SECRET-one"
}

variable "link" {
  description = "Link."
  type = object({
    # Where it leads.
    host = optional(string, "localhost")
    # tfshape:sensitive
    key = optional(string)
  })
  default = { key = "SECRET-two" }
}

output "id" {
  description = "Its name."
  value       = var.name
}
