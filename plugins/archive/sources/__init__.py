"""What a question is asked over: files and the school's records as documents, with people's names hidden."""
