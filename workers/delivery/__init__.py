"""Sending events to webhooks and MQTT brokers: one process for each subscriber."""
