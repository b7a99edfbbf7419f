"""Job titles that are read by their form, since no list could hold them all."""
