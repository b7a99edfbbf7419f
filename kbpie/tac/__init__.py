"""TAC query and response files, validators and scorers."""
