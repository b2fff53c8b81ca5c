"""The ledger: which work waits, who holds it, and how it ends. Celery messages only point into it."""
