"""The chat model and transcription, on any OpenAI-compatible server."""
