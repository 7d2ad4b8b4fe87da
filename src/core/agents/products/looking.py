"""Which clauses ask about products. Many others name one: a complaint, a form's answer."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import pairwise

from core.agents.products.orders import is_product_field
from core.agents.view import View
from core.domain.text import shorten, words
from core.knowledge.products.finder import Asked, Finder
from core.knowledge.products.found import Found
from core.knowledge.products.index import ProductIndex
from core.language.acts import FILLER, LIKELY, QUESTIONS, SURE, TROUBLE, Act, Clause, Reading
from core.language.options import named_option
from core.language.reader import read
from core.language.tokens import MOST_READ

_MOST_CLAUSES = 8
_MOST_KINDS, _LONGEST_KIND = 15, 40
_ASKS = (Act.PRICE, Act.OFFER, Act.ASK)
_OF_THE_BUSINESS = (Act.PAY, Act.TIME, Act.HOURS, Act.PLACE)
_APART = (*_OF_THE_BUSINESS, *FILLER)
_OF_THEIR_OWN = (*TROUBLE, Act.PERSON, Act.CALL, Act.DROP, Act.DATA, Act.STOP, Act.NO)


def look_up(view: View, index: ProductIndex) -> Found:
    """When no clause is about products, the rows last shown are still what the conversation is about."""
    shown = view.memory.products
    finder = Finder(index, view.today, shown)
    if view.opens_form:
        # By a button or a yes, so the order is the one that was just put to the customer.
        return replace(finder.in_hand(), ordered=bool(shown and shown.order), shown=shown)
    each = {clause: finder.ask(clause.text[:MOST_READ]) for clause in view.reading[-_MOST_CLAUSES:]}
    if own := _about_products(each, view):
        asked = each[own[0]] if len(own) == 1 else finder.ask(" , ".join(c.text for c in own)[:MOST_READ])
        if any(one.hit or one.question.unknown for one in asked):
            return _with_intent(replace(finder.found(asked), served=tuple(own)), asked, finder, view)
    if (browsing := _asking_for_the_list(each, view)) and index.kinds:
        kinds = [shorten(kind, _LONGEST_KIND) for kind in index.kinds[:_MOST_KINDS]]
        return Found(
            answers=True, served=browsing, kinds=(*kinds, *["entre outros"] * (len(index.kinds) > len(kinds)))
        )
    resting = replace(finder.in_hand(), shown=shown and replace(shown, order=""))
    return _background(finder, each, view) or resting


def _asking_for_the_list(each: Mapping[Clause, Sequence[Asked]], view: View) -> tuple[Clause, ...]:
    """Unless the business has written where its menu is."""
    return tuple(
        clause
        for clause, asked in each.items()
        if asked[0].question.browses
        and clause.act not in _OF_THEIR_OWN
        and not _is_written_about(asked[0].question.names_the_list, view)
    )


def _is_written_about(name: str, view: View) -> bool:
    """In that very word, since any passage with a figure is about a "tabela de preços"."""
    found = view.knowledge.match(read([name])).good
    return any(name.split()[0] in words(f"{one.heading} {one.text}") for one in found)


def _about_products(each: Mapping[Clause, Sequence[Asked]], view: View) -> Reading:
    about = Reading(clause for clause, asked in each.items() if _may_be(clause, asked, view))
    own = Reading(clause for clause in about if not _is_for_another(clause, each[clause], view))
    if not any(each[clause][0].question.says_which for clause in own):
        own = _told_of(each, about) or own
    if view.reading.without(own).of(*TROUBLE).chance(*TROUBLE) >= LIKELY:
        own = own.of(Act.PRICE, Act.OFFER)  # Beside a fault, a product's name is part of the story.
    others = (each[clause][0].question for clause in each if clause not in own and clause.act not in _APART)
    if any(question.unknown for question in others):
        # In "vocês fazem cópia de chave? quanto é?", the price is not of the last product.
        own = Reading(c for c in own if each[c][0].question.says_which)
    # "Quanto custa?" belongs with the name beside it.
    bare = [c for c in about.of(Act.PRICE, Act.OFFER) if each[c][0].question.is_empty] if own else []
    return Reading(clause for clause in each if clause in (*own, *bare))


def _told_of(each: Mapping[Clause, Sequence[Asked]], about: Reading) -> Reading:
    """In "vi a mesa azul na vitrine, ainda tem?", only the story says what is asked for."""
    return Reading(
        story
        for story, after in pairwise(each)
        if story.act is Act.STORY
        and after in about.of(Act.PRICE, Act.OFFER)
        and each[after][0].question.is_empty
        and all(
            one.is_named and one.hit and one.hit.exact and not one.question.is_theirs for one in each[story]
        )
    )


def _with_intent(found: Found, asked: Sequence[Asked], finder: Finder, view: View) -> Found:
    said, shown = Reading(found.served), view.memory.products
    orders = any(one.question.orders for one in asked)
    asks = "?" in said.text or (view.reading.chance(Act.PRICE) >= SURE and not orders)
    if not found.is_settled or asks or view.reading.without(said).of(Act.PRICE):
        return found
    is_picked = all(one.question.quantity or (one.hit and one.hit.points) for one in asked)
    if is_picked and (orders or view.asked or (shown and shown.order and not asked[0].is_named)):
        return _ordering(replace(found, ordered=True), finder)
    is_wanted = is_picked or any(one.question.wants for one in asked)
    return _ordering(replace(found, wanted=True), finder) if is_wanted else found


def names_a_product(view: View, index: ProductIndex) -> bool:
    """After a question of ours, the reader may take a bare name or code for a yes."""
    asked = Finder(index, view.today).ask(view.reading.text[:MOST_READ])
    return any(one.is_named and one.hit for one in asked)


def _ordering(found: Found, finder: Finder) -> Found:
    order = "; ".join(map(finder.described, found.offers))
    return replace(found, shown=found.shown and replace(found.shown, order=order))


def _is_placed(asked: Sequence[Asked]) -> bool:
    return any(one.hit or one.question.needs or one.question.quantity for one in asked)


def _may_be(clause: Clause, asked: Sequence[Asked], view: View) -> bool:
    """The reader has seen few bare names of products, so words that are all the list's outrank its act."""
    first = asked[0]
    question, is_named = first.question, any(one.is_named for one in asked)
    is_specific = question.needs or question.quantity or question.is_only_an_order
    points = bool(first.hit and (question.signs or (first.hit.points and is_specific)))
    if question.browses:
        return False
    if clause.message in view.untyped and not is_named:
        return False  # "Tem esse?", under a photo.
    only_agrees = clause.act is Act.YES and question.is_empty and not (question.place or question.quantity)
    if (only_agrees and "quero" not in question.words) or (
        "nao" in question.words[:2] and "?" not in clause.text
    ):
        return False
    if view.asked:
        goes_on = first.hit and question.words[0] == "e" and "?" in clause.text
        is_a_pick = points and is_product_field(view.asked) and not question.unknown
        is_an_option = not is_named and view.asked.options and named_option(clause.text, view.asked.options)
        return is_a_pick or (not is_an_option and bool(goes_on or _is_more_than_a_value(clause)))
    if clause.act in (*_ASKS, Act.REQUEST) or ("code" in question.signs and clause.act not in _OF_THEIR_OWN):
        return True
    if is_named and first.question.is_led and clause.act in FILLER and not clause.name:
        return True  # "Oi, tem furadeira?", left as one clause.
    if is_named and clause.act is Act.HELLO and len(question.needs) == len(words(clause.text)):
        return True  # A word that the reader does not know, alone.
    # "E a fita de cetim 10" reads like "é a Rita de Cássia".
    is_a_person = clause.name and not (is_named and first.hit and first.hit.exact and len(question.needs) > 1)
    is_bare = not any(one.question.unknown or one.question.aside for one in asked) and not is_a_person
    may_correct = view.memory.form and clause.act in (Act.FIX, Act.ANSWER) and "?" not in clause.text
    if not is_bare or (may_correct and not points and not is_named):
        return False
    if clause.chance(*_OF_THE_BUSINESS, *_OF_THEIR_OWN, *FILLER) >= SURE:
        return bool(question.coded or question.place) or (is_named and len(question.needs) > 1)
    return is_named or points or bool(question.needs and (view.memory.products or first.hit))


def _is_more_than_a_value(clause: Clause) -> bool:
    """In a form, "a de 220?" may be a hesitant answer."""
    return clause.act in _ASKS and clause.text.strip(" ?.!") not in clause.values


def _is_for_another(clause: Clause, asked: Sequence[Asked], view: View) -> bool:
    """For the knowledge, a segment or a topic, by what the business itself has written."""
    first, said = asked[0], Reading([clause])
    question, hit = first.question, first.hit
    if any(one.question.is_theirs for one in asked):
        return True
    if unknown := [word for one in asked for word in one.question.unknown]:
        if "code" in question.signs:
            return False
        rest = read([" ".join(unknown)])
        if view.knowledge.match(rest).good or view.subjects.match(rest).good:
            return len(asked) == 1 or not any(one.hit and one.hit.exact for one in asked)
        if any(one.hit for one in asked):
            return clause.act is Act.ASK or bool(hit and hit.points and clause.act is Act.REQUEST)
        is_shopping = question.quantity or "comprar" in question.words
        is_known = view.knowledge.match(said).good or view.subjects.match(rest).likely
        return bool(is_known) or not (is_shopping or clause.act in (Act.PRICE, Act.OFFER))
    if first.is_named or hit is None:
        return not _is_placed(asked)
    if question.needs:
        is_slight = not view.memory.products and len(question.needs) == 1 and not question.order
        return is_slight and bool(view.knowledge.match(said).good)
    if (quoted := view.knowledge.find(view.memory.subject)) and "R$" in quoted.text:
        return not question.quantity  # Other prices have been told since.
    is_meant = question.signs or question.labelled or question.quantity
    is_brief = not question.aside and (clause.act in (Act.PRICE, Act.OFFER) or question.is_only_an_order)
    return not (is_meant or is_brief)


def _background(finder: Finder, each: Mapping[Clause, Sequence[Asked]], view: View) -> Found | None:
    """ "A furadeira tem garantia?" is for the knowledge, but a model still needs the row."""
    for clause, asked in each.items():
        first = asked[0]
        if clause.act not in (*QUESTIONS, Act.REQUEST) or not first.hit or first.question.is_theirs:
            continue
        if first.is_named and first.hit.whole:
            found = finder.found([replace(first, hit=replace(first.hit, exact=True))])
            return Found(found.offers, shown=found.shown)
        if (
            clause.act is Act.REQUEST
            and first.hit.points
            and "this" in first.question.signs
            and not view.asked
        ):
            found = finder.found(
                [replace(first, hit=replace(first.hit, exact=True))]
            )  # "Quero visitar esse."
            return (
                _ordering(Found(found.offers, ordered=True, shown=found.shown), finder)
                if found.is_settled
                else None
            )
    return None
