"""An agent that answers questions about invoices. In this folder: BALCAO_APP=financeiro:balcao balcao chat"""

from pathlib import Path

from langchain_core.tools import tool
from langgraph.prebuilt import ToolRuntime

from core import Agent, Balcao, Context

# Your ERP goes here.
INVOICES = {
    ("5541988887777", "2026-02"): {"valor": 174.5, "vencimento": "2026-02-15", "situacao": "paga"},
    ("5541988887777", "2026-03"): {"valor": 189.9, "vencimento": "2026-03-15", "situacao": "em aberto"},
}


@tool
def get_invoice(month: str, runtime: ToolRuntime[Context]) -> dict[str, object] | None:
    """A fatura do cliente em um mês, escrito como AAAA-MM."""
    return INVOICES.get((runtime.context.customer.phone or "", month))


financeiro = Agent(name="financeiro", prompt="Você tira dúvidas sobre faturas.", tools=[get_invoice])
balcao = Balcao(home=Path(__file__).parent, agents=[financeiro])
