"""Balcão: a self-hosted WhatsApp front desk."""
