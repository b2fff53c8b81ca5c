"""The whole system timed: against the papers, its own floor, an ordinary Celery pipeline and the clock."""
