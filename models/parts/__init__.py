"""Rails, clips and empty seats: what the clip and the fastener detector both start from."""
