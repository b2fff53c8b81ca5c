"""Training and measuring the fastener model."""
