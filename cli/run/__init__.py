"""`lineside run`: a folder or video through the real queues, and the files that come of it."""
