"""Training, scoring and explaining churn models."""
