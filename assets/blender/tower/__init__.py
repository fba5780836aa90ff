"""The Spire: a communications tower, climbed from outside."""
