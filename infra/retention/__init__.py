"""Deleting what has had its time, and making room on a disk that fills."""
