"""What only English has: WordNet's senses and relations, and vectors for the sentence encoder."""
