"""What a turn costs, beside the usual build. See docs/performance.md."""
