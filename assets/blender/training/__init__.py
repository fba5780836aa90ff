"""The training course, which runs along -Z from the yard to the reactor."""
