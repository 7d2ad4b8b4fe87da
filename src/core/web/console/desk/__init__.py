"""The pages that an operator works in all day."""
