"""What is said about a file: in English at the command line, and in Portuguese in the console."""

from enum import Enum

from core.domain.errors import InvalidInput
from core.domain.knowledge import MAX_PACKAGE
from core.tables import brazilian

MAX_MEGABYTES = 16
MAX_UNPACKED_MEGABYTES = 100
MAX_PAGES = 100
MAX_SECONDS = 60
MAX_MEMORY_MEGABYTES = 1500


class _Worded(Enum):
    def english(self, detail: object = "") -> str:
        return str(self.value[0].format(detail))

    def portuguese(self, detail: object = "") -> str:
        return str(self.value[1].format(detail))


class Cause(_Worded):
    KIND = (
        "is not a PDF, DOCX, XLSX, CSV, HTML, TXT or Markdown file",
        "Este tipo de arquivo não é aceito. Envie PDF, DOCX, XLSX, CSV, HTML, TXT ou Markdown.",
    )
    OTHER_FORMAT = (
        "is in an old or unsupported format; open it and save it as {}",
        "Este formato é antigo ou não é aceito. Abra o arquivo e salve-o como {}.",
    )
    LARGE = (
        f"is larger than the limit of {MAX_MEGABYTES} MB; split it, or take out its pictures",
        f"O arquivo passa do limite de {MAX_MEGABYTES} MB. Divida-o ou tire as imagens.",
    )
    UNPACKS = (
        f"unpacks past the limit of {MAX_UNPACKED_MEGABYTES} MB; split it",
        f"Descompactado, o arquivo passa do limite de {MAX_UNPACKED_MEGABYTES} MB. Divida-o.",
    )
    PAGES = (
        f"has {{}} pages, past the limit of {MAX_PAGES}; split it",
        f"O PDF tem {{}} páginas, e o limite é {MAX_PAGES}. Divida-o.",
    )
    LONG = (
        f"has more text than the limit of {MAX_PACKAGE:,} characters; split it",
        f"O texto passa do limite de {brazilian.number(MAX_PACKAGE)} caracteres. Divida o arquivo.",
    )
    LONG_TABLE = (
        f"has more text than the limit of {MAX_PACKAGE:,} characters; split it, "
        "or if it lists products name it under `products:` in instance.yaml",
        f"A planilha passa do limite de {brazilian.number(MAX_PACKAGE)} caracteres. Divida-a ou, "
        "se for um catálogo, envie-a em Produtos.",
    )
    COSTLY = (
        f"could not be read within the limit of {MAX_SECONDS} seconds and {MAX_MEMORY_MEGABYTES:,} MB "
        "of memory; split it",
        f"A leitura passou do limite de {MAX_SECONDS} segundos ou do de memória. Divida o arquivo.",
    )
    ENCRYPTED = (
        "is encrypted with a password; save a copy without one",
        "O arquivo é protegido por senha. Salve uma cópia sem senha.",
    )
    SCANNED = (
        "is scanned or made of pictures, with no text to read; add the document that it came from",
        "O arquivo é digitalizado ou feito de imagens, sem texto para ler. Envie o documento original.",
    )
    GARBLED = (
        "has fonts that do not say which letters they draw; add the document that it came from",
        "As fontes deste PDF não dizem que letras desenham. Envie o documento original.",
    )
    DAMAGED = (
        "is damaged, or is not really a {0} file; open it and save it again",
        "O arquivo está danificado ou não é mesmo um {0}. Abra-o e salve-o de novo.",
    )
    NOT_TEXT = (
        "is not UTF-8, UTF-16 or Windows-1252 text; save it again as UTF-8",
        "O arquivo não é um texto legível. Salve-o de novo como UTF-8.",
    )
    TABLE = ("{}", "Não conseguimos ler a tabela. Abra-a no editor de planilhas e salve-a como .xlsx.")
    UNCALCULATED = (
        "the formula in {} has no saved result; open the file in a spreadsheet program and save it",
        "A fórmula em {} não tem resultado salvo. Abra o arquivo no editor de planilhas e salve-o.",
    )
    EMPTY = ("is empty: it shows no text", "O arquivo está vazio: não há texto visível nele.")


class Note(_Worded):
    HIDDEN = (
        "hidden text, rows or columns were left out",
        "Texto, linhas ou colunas ocultos ficaram de fora.",
    )
    HIDDEN_SHEET = ("hidden sheets were left out: {}", "Abas ocultas ficaram de fora: {}.")
    COMMENTS = ("comments were left out", "Os comentários ficaram de fora.")
    TRACKED = (
        "tracked changes were read as accepted",
        "As alterações controladas foram lidas como aceitas.",
    )
    STRUCK = (
        "struck-out lines were left out, and struck-out words stay struck out",
        "Linhas riscadas ficaram de fora, e palavras riscadas continuam riscadas.",
    )
    MARGINS = ("headers and footers were left out: {}", "Cabeçalhos e rodapés ficaram de fora: {}")
    PICTURES = ("text inside pictures is not read", "O que está escrito dentro de imagens não é lido.")
    SCANNED_PAGES = (
        "these pages are pictures, and were not read: {}",
        "Estas páginas são imagens e não foram lidas: {}.",
    )
    ERRORS = ("cells with an error were left blank: {}", "Células com erro ficaram em branco: {}.")
    CATALOGUE = (
        "this looks like a product catalogue, which `products:` in instance.yaml serves better: "
        "it finds each item by name or code, with its price and stock",
        "Isto parece um catálogo. Em Produtos, o robô acha cada item por nome ou código, "
        "com preço e estoque.",
    )


class Notes(dict[Note, list[str]]):
    """What the owner should know of a file that was read, each with its first few places or texts."""

    _MOST = 8

    def add(self, note: Note, detail: str = "") -> None:
        details = self.setdefault(note, [])
        if detail and detail not in details and len(details) <= self._MOST:
            details.append(detail if len(details) < self._MOST else "…")


class Unreadable(InvalidInput):
    def __init__(self, cause: Cause, detail: object = "") -> None:
        super().__init__(cause.english(detail))
        self.cause, self.detail = cause, str(detail)
