"""Columns that a model must not learn from unasked, as their names or values give them away."""

import re
from collections.abc import Iterable

from core.churn.notes import Remark
from core.tables.cells import category_key, name_words

# The LGPD's sensitive data (art. 5), with sex and age.
_SENSITIVE_NAMES = re.compile(
    r"\b(relig\w*|igreja|credo|crenca|raca|racial|race|etni\w+|ethnic\w*|cor (da )?pele|politic[oa]|political"
    r"|partid(o|aria)|sindica\w+|saude|health|doencas?|diseases?|diagnos\w+|cid\d*|comorbid\w+|medica(cao|mentos?)"
    r"|deficien\w+|disab\w+|pcd|gestante|gravid\w+|pregnan\w+|hiv|diabet\w+|hipertens\w+|genetic[oa]s?|biometri\w+"
    r"|sexo|sex|sexual\w*|genero|gender|etaria|idos[oa]|senior|senhas?|password)\b"
    r"|\b(idade|age)\b(?!.*\b(conta|contrato|aparelho|equipamento|veiculo|carro|imovel)\b)(?<!account age)"
)
_SENSITIVE_VALUES = re.compile(
    r"(catolic|evangelic|espirit|umbandist|pard|indigen|masculin|feminin)[oa]|candomble|ateu|(fe)?male"
    r"|(hetero|homo|bi)ssexual"
)
_LEAVING = re.compile(
    r"\b(cancel\w*|churn\w*|saida|desist\w+|evasao|rescis\w+|desligamento|encerramento|exit)\b"
)
_AFTERWARDS = re.compile(r"\b(motivos?|razao|causa|reason|category|categoria|tipo|canal|label|score|value)\b")


def objection(name: str, values: Iterable[object]) -> Remark | None:
    spaced = " ".join(name_words(name))
    if _LEAVING.search(spaced) and _AFTERWARDS.search(spaced):
        return Remark.LEAK
    telling = {key for key in map(category_key, set(values)) if _SENSITIVE_VALUES.fullmatch(key)}
    return Remark.SENSITIVE if _SENSITIVE_NAMES.search(spaced) or telling else None
