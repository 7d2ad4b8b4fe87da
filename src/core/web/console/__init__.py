"""The operator console: server-rendered pages in Portuguese, under /console."""
