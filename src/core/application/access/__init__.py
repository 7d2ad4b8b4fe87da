"""Accounts, sign-in and a customer's rights over their data."""
