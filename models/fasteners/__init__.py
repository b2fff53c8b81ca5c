"""Fastener state: each seat's crop is segmented, described and classified."""
