"""Keep the translations in step with the English. See docs/translating.md."""
