"""The pages for whoever runs the bot."""
