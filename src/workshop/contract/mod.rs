//! Missions generated from a code.
