"""The types that cross a process boundary: messages, observations, events and configuration."""
