"""The one form. Either engine proposes values, and this code validates them."""
