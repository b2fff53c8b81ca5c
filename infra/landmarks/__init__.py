"""The register of surveyed landmarks, and the landmarks that a run has passed."""
