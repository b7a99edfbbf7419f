"""Offences read by their form, since no list holds them all: "convicted of two counts of X, Y and Z"."""
