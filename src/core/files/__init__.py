"""Text and YAML files, as people write and save them."""
