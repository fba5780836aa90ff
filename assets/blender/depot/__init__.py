"""Depot 7: a freight depot at night, with three ways in to the core on its upper floor."""
