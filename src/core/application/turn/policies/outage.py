"""An operator's notice answers everyone who writes about an outage, once."""

from core.application.turn.draft import Turn
from core.application.turn.policies.preemption import wants_person, wants_to_cancel


def outage_notice(turn: Turn) -> bool:
    for notice, matcher in turn.business.notices:
        if notice.expires_at <= turn.now or notice.id in turn.memory.notices:
            continue
        if matcher.matches(turn.said) or (len(turn.texts) > 1 and any(map(matcher.matches, turn.texts))):
            if wants_person(turn) or wants_to_cancel(turn):
                return False
            turn.memory.notices = [*turn.memory.notices[-9:], notice.id]
            turn.notice_id = notice.id
            turn.say(notice.text)
            return True
    return False
