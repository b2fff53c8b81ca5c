"""What other people's programs import. Opens no database and loads no Celery or model."""

from .subscription import Subscription, subscribe

__all__ = ["Subscription", "subscribe"]
