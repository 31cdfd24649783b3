"""The recursive language model: `run` starts an `agent`, whose code runs in a `sandbox`, within a `ledger` of caps."""
