"""What training tells the person who ran it: in English on the terminal, in Portuguese in the report."""

from dataclasses import dataclass
from enum import Enum


class Remark(Enum):
    IDENTIFIER = ("left out: it identifies a customer", "ficou de fora: identifica o cliente")
    DATE = (
        "left out: it holds dates; turn them into a number, such as months as a customer",
        "ficou de fora: contém datas; troque por um número, como meses de casa",
    )
    TOO_VARIED = (
        "left out: it has too many different values to be a category",
        "ficou de fora: tem valores diferentes demais para ser uma categoria",
    )
    CONSTANT = ("left out: it is the same on every row", "ficou de fora: é igual em todas as linhas")
    IGNORED = ("left out, as asked", "ficou de fora, como pedido")
    LEAK = (
        "left out: it gives away who left. If it is known before a customer leaves, name it with --include",
        "ficou de fora: revela quem cancelou. Se ela é conhecida antes do cancelamento, use --include",
    )
    SENSITIVE = (
        "left out: it is sensitive personal data. To rank customers by it anyway, name it with --include",
        "ficou de fora: é um dado pessoal sensível. Para usá-la mesmo assim, use --include",
    )
    INCLUDED_LEAK = (
        "is used, as asked, but all but tells who left. If it is only known after a customer leaves, "
        "these metrics are false",
        "foi usada, como pedido, mas quase revela quem cancelou. Se ela só é conhecida depois do "
        "cancelamento, estas métricas são falsas",
    )
    FEW = (
        "has fewer than 100 customers on one side, so the metrics and the threshold are rough",
        "tem menos de 100 clientes de um dos lados, então as métricas e o limiar são imprecisos",
    )
    WEAK = (
        "is hardly predicted by these columns (ROC-AUC under 0.6); do not rely on this model",
        "quase não é prevista por estas colunas (ROC-AUC abaixo de 0,6); não confie neste modelo",
    )


@dataclass(frozen=True, slots=True)
class Note:
    column: str
    remark: Remark

    @property
    def is_warning(self) -> bool:
        return self.remark in (Remark.LEAK, Remark.INCLUDED_LEAK, Remark.FEW, Remark.WEAK)

    @property
    def english(self) -> str:
        return f"column '{self.column}' {self.remark.value[0]}"

    @property
    def portuguese(self) -> str:
        return f"A coluna “{self.column}” {self.remark.value[1]}."
