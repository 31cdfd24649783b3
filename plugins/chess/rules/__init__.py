"""The pure rules of the coach: no engine, clock, store or host."""
