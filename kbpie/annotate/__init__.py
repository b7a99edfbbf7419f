"""Documents to sentences, mentions, coreference chains and sentence graphs."""
