"""Text that works only when it stays whole: URLs, e-mail addresses and Pix codes."""

import re

EMAIL = r"(?<![^\W_])(?<![.+-])[^\W_][\w.+-]{0,63}@[\w-]{1,63}(?:\.[\w-]{1,63}){0,5}\.[A-Za-z]{2,24}"
_DOMAIN_ENDS = "br|com|net|org|io|app|dev|me|ly|gl|co|info|biz|gov|edu|ai|site|online|store|shop|link|example"
_URL_PART = r"(?:[^\s<>()\[\]\"`*|]|\([^\s<>()]{0,80}\))"
_URL_END = r"(?<![.,;:!?'_~”])"
URL = (
    rf"(?:(?i:https?://|\bwww\.){_URL_PART}+{_URL_END}|(?<![^\W_])(?<![@.-])"
    rf"(?:[A-Za-z0-9-]{{1,63}}\.){{1,5}}(?:{_DOMAIN_ENDS}|COM|BR|(?<=[a-z]{{3}}\.)[a-z]{{2,8}}(?=/[a-z]))"
    rf"(?![^\W_]|@|-\w)(?:/{_URL_PART}*{_URL_END})?)"
)
# A "copia e cola" code holds spaces and asterisks. It opens with a fixed field and ends with a checksum.
PIX_CODE = r"(?<!\d)000201[^\n]{20,500}?6304[0-9A-Fa-f]{4}"
PIX_KEY = r"\b[0-9A-Fa-f]{8}(?:-[0-9A-Fa-f]{4}){3}-[0-9A-Fa-f]{12}\b"

ADDRESS = re.compile(f"(?P<pix>{PIX_CODE}|{PIX_KEY})|(?P<email>{EMAIL})|(?P<url>{URL})")
