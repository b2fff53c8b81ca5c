"""The fixed line-side camera: what differs from its reference picture."""
