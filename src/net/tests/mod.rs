mod admission;
mod fuzzing;
mod missions;
mod playing;
