"""Keep the translations in step with the English. docs/translating.md says how to use this."""
