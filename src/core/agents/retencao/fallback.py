"""The explanation that needs no model."""

from collections.abc import Mapping
from typing import Any

BAND_NAMES = {"baixo": "baixo", "medio": "médio", "alto": "alto"}
GLOBAL_FACTORS = "Estes são os fatores gerais do modelo, pois a explicação individual falhou."


def fallback_explanation(result: Mapping[str, Any]) -> str:
    sentences = [
        f"O risco de cancelamento é {BAND_NAMES[result['risk_band']]}: {_percent(result['probability'])}.",
        f"A taxa-base é de {_percent(result['base_rate'])}.",
    ]
    for direction in ("aumenta", "reduz"):
        if causes := [
            factor["text"].removesuffix(f" ({direction} o risco)")
            for factor in result["factors"]
            if factor["direction"] == direction and factor["contribution"]
        ]:
            sentences.append(f"O que {direction} o risco — {'; '.join(causes)}.")
    if result["explained_by"] != "shap":
        sentences.append(GLOBAL_FACTORS)
    return " ".join(sentences)


def _percent(share: float) -> str:
    return f"{share:.1%}".replace(".", ",")
