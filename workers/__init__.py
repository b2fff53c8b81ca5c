"""The long-running processes, and the supervisor that keeps them alive."""
