"""Questions over a school's records and documents, answered by a recursive language model, with evidence."""
