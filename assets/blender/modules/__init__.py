"""The building kit that contracts are generated from."""
