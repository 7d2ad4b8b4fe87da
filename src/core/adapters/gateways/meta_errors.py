"""Meta's error codes. Its HTTP statuses mislead: throttling is a 400, and some permanent errors a 500."""

from core.adapters.gateways.base import Verdict
from core.adapters.gateways.payload import Node
from core.domain.messages import ChannelState, Remedy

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
    (Remedy.GIVE_UP, "o modelo não confere com o aprovado", (132000, 132001, 132005, 132007, 132012, 132018)),
    (Remedy.GIVE_UP, "o modelo está pausado ou desativado", (132015, 132016)),
    (Remedy.ALERT, "o token de acesso expirou ou é inválido", (0, 190)),
    (Remedy.ALERT, "o token de acesso não tem permissão", (3, 10, 131005, *range(200, 300))),
    (Remedy.ALERT, "a conta está restrita", (368, 130497, 131031, 131048, 131064)),
    (Remedy.ALERT, "a conta desligou o marketing por esta API", (131063,)),
    (Remedy.ALERT, "há um problema com a forma de pagamento", (131042,)),
    (Remedy.ALERT, "o número não está pronto para uso", (33, 131037, 131045, 133010)),
)
_CODES = {code: (remedy, cause) for remedy, cause, codes in _GROUPS for code in codes}
_ACCOUNT_EVENTS = {
    "ACCOUNT_DELETED": "a conta do WhatsApp foi excluída",
    "ACCOUNT_OFFBOARDED": "o número foi desligado da API, por troca de aparelho ou novo registro",
    "ACCOUNT_RESTRICTION": "a conta do WhatsApp foi restrita",
    "ACCOUNT_VIOLATION": "a conta do WhatsApp violou uma política",
    "DISABLED_UPDATE": "a conta do WhatsApp foi ou será desativada",
    "PARTNER_APP_UNINSTALLED": "um app perdeu o acesso à conta do WhatsApp",
    "PARTNER_REMOVED": "um parceiro foi desligado da conta do WhatsApp",
}


def meta_verdict(code: int, details: str = "") -> Verdict:
    if code in _CODES:
        remedy, cause = _CODES[code]
        return remedy, f"{cause} (código {code})"
    return Remedy.GIVE_UP, f"mensagem recusada (código {code}{': ' + details if details else ''})"


def account_state(update: Node) -> ChannelState | None:
    """None for news that does not bear on sending and receiving."""
    event, ban = update["event"].text, update["ban_info"]["waba_ban_state"]
    if event == "ACCOUNT_RECONNECTED" or (ban.text or ban.first.text) == "REINSTATE":
        return ChannelState(None)
    cause = _ACCOUNT_EVENTS.get(event)
    return ChannelState(f"Meta: {cause} ({event}). Veja o WhatsApp Manager.") if cause else None


def refused_account(error: Node) -> ChannelState:
    """An error that is about no message in particular."""
    code = error["code"].integer
    cause = _CODES[code][1] if code in _CODES else error["title"].id or "erro na conta"
    return ChannelState(f"Meta: {cause}{'' if code is None else f' (código {code})'}.")
