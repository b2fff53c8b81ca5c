"""One reader for each format. Each turns a file into entries, and knows nothing of pictures or classes."""
