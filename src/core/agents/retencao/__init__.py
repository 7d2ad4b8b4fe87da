"""Retenção explains a churn prediction to an analyst."""
