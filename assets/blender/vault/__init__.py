"""The Combine's data bank, where versus is played."""
