"""Meta's error codes. Its HTTP statuses mislead: throttling is a 400, and some permanent errors a 500."""

from core.adapters.gateways.base import Verdict
from core.domain.messages import Remedy

PAIR_LIMIT = 131056

_GROUPS: tuple[tuple[Remedy, str, tuple[int, ...]], ...] = (
    (Remedy.RETRY, "serviço indisponível no momento", (1, 2, 131000, 131016, 131057, 133004)),
    (Remedy.RETRY, "limite de envios atingido", (4, 80007, 130429)),
    (Remedy.RETRY, "mensagens demais para este cliente em pouco tempo", (PAIR_LIMIT,)),
    (Remedy.TEMPLATE, "a janela de 24 horas fechou", (131047,)),
    (Remedy.GIVE_UP, "o cliente não pode receber esta mensagem", (130472, 131021, 131026, 131049, 131062)),
    (Remedy.GIVE_UP, "o cliente não está na lista do número de teste", (131030,)),
    (Remedy.GIVE_UP, "o cliente recusou mensagens de marketing", (131050,)),
    (Remedy.GIVE_UP, "arquivo não aceito", (131052, 131053)),
    (Remedy.GIVE_UP, "o modelo não confere com o aprovado", (132000, 132001, 132005, 132007, 132012)),
    (Remedy.GIVE_UP, "o modelo está pausado ou desativado", (132015, 132016)),
    (Remedy.ALERT, "o token de acesso expirou ou é inválido", (0, 190)),
    (Remedy.ALERT, "o token de acesso não tem permissão", (3, 10, 131005, *range(200, 300))),
    (Remedy.ALERT, "a conta está restrita", (368, 130497, 131031, 131048, 131064)),
    (Remedy.ALERT, "há um problema com a forma de pagamento", (131042,)),
    (Remedy.ALERT, "o número não está pronto para uso", (33, 131037, 131045, 133010)),
)
_CODES = {code: (remedy, cause) for remedy, cause, codes in _GROUPS for code in codes}


def meta_verdict(code: int, details: str = "") -> Verdict:
    if code in _CODES:
        remedy, cause = _CODES[code]
        return remedy, f"{cause} (código {code})"
    return Remedy.GIVE_UP, f"mensagem recusada (código {code}{': ' + details if details else ''})"
