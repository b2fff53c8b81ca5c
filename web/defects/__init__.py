"""Defects as track engineers take them: two runs compared, and work lists."""
