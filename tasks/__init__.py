"""The Celery app and its tasks: claim a job, call a model or a rule, commit."""
