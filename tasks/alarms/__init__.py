"""`alarms.assess`: from observations to marks, from marks to alarms, and from those to events."""
