"""Fine-tuning a detector on a railway's own labelled pictures."""
