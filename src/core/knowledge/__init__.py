"""What a business wrote for its customers, read into passages."""
