"""The agents' prompts, their invoker and the local engine."""
