from core.guardrails import grounding


def ungrounded(reply, *evidence):
    return grounding.ungrounded(reply, grounding.Evidence(*evidence))
