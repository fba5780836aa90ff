//! What guards say.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Topic {
    Glimpse,
    Noise,
    Search,
    Spotted,
    Lost,
    Dismiss,
    GiveUp,
    Respond,
    Door,
    Lamp,
    Body,
    Alarm,
    Beam,
    Trick,
    Unreachable,
    Cover,
    Hurt,
    Die,
}

/// A stretch of `assets/sounds/voice.flac`.
#[derive(Clone, Debug, Deserialize)]
pub struct Line {
    pub topic: Topic,
    pub text: String,
    pub start: f32,
    pub seconds: f32,
}

pub fn lines() -> Vec<Line> {
    #[derive(Deserialize)]
    struct File {
        line: Vec<Line>,
    }
    let file = toml::from_str::<File>(include_str!("../../assets/sounds/voice.toml"));
    file.expect("the built-in lines parse").line
}
