"""PostgreSQL, Redis, frame storage and the embedded servers."""
