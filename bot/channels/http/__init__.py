"""HTTP: an OpenAI-compatible endpoint behind a key, and the plugins' pages behind signed links."""
