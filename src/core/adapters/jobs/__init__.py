"""The runners behind the JobQueue port."""
