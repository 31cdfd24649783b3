"""The turn pipeline: inbox, identity, router, tool, triggers, one commit, card, narration."""
