"""What other people's programs import. Opens no database and loads no Celery or model."""

from .gateway import Frame, Gateway, Status
from .journal import SpoolError
from .links import Denied
from .subscription import Subscription, subscribe

__all__ = ["Denied", "Frame", "Gateway", "SpoolError", "Status", "Subscription", "subscribe"]
