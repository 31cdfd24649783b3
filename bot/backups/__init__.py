"""Backups, restores and moves. Whichever engine a school runs on, a copy of its database is a SQLite file."""
