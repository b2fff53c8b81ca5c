"""The PostgreSQL and Redis that Lineside starts when none are configured."""
