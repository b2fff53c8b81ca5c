"""What other people's programs import. Opens no database and loads no Celery or model."""
