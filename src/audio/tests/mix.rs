//! Sliders, music, ambience, mono and the limiter.

use super::*;
use crate::audio::limiter::CEILING;
use crate::audio::offline::{Recording, Rig, all_up};
use crate::audio::score;
use crate::math::Pose;
use crate::settings::Feedback;

/// Each of these sounds is replaced by a tone, by which it can be picked out of the mix.
const TONES: [(Sound, f32); 7] = [
    (Sound::MusicCalm, 400.0),
    (Sound::MusicTense, 800.0),
    (Sound::MusicCombat, 1_200.0),
    (Sound::Ambience, 1_600.0),
    (Sound::AmbienceIndoors, 2_000.0),
    (Sound::Shot, 2_400.0),
    (Sound::Voice, 2_800.0),
];
const FULL: std::ops::Range<f32> = -0.3..0.3;
const NONE: std::ops::Range<f32> = f32::MIN..-50.0;

fn tones(settings: &Feedback, soundscape: Soundscape) -> Rig {
    let mut rig = Rig::replacing(TONES.map(|(sound, hertz)| (sound, tone(hertz))), settings);
    rig.settle(soundscape);
    rig
}

/// In decibels, relative to the sound's full strength.
fn level(heard: &Recording, sound: Sound) -> f32 {
    let (_, hertz) = TONES.into_iter().find(|&(toned, _)| toned == sound).unwrap();
    let is_cue = matches!(sound, Sound::Shot | Sound::Voice);
    heard.decibels_at(hertz) - TONE_DECIBELS - if is_cue { 0.0 } else { score::USUAL.0 }
}

fn voice(at: Vec3) -> Cue {
    Cue { stretch: Some([0.0, 1.35]), ..Cue::new(Sound::Voice, Some(at)) }
}

fn firefight(settings: &Feedback) -> Recording {
    let mut rig = Rig::new(settings);
    rig.settle(Soundscape { mood: Mood::Combat, ..WAREHOUSE });
    let mut random = rand_pcg::Pcg32::seed_from_u64(3);
    let mut near = || Vec3::from_array([(); 3].map(|()| random.random_range(-1.0..1.0)));
    let mut heard = rig.listen(&[Cue::new(Sound::Alarm, None), voice(near()), voice(near())], 0.1);
    for _ in 0..10 {
        let volley = [Sound::Shot, Sound::Shot, Sound::Shotgun, Sound::GuardShot, Sound::GuardShot];
        heard = heard.then(rig.listen(&volley.map(|sound| Cue::new(sound, Some(near()))), 0.1));
    }
    heard
}

/// Had kira clipped it, the peak would be 1.
#[test]
fn a_firefight_is_loud_but_never_clips() {
    let heard = firefight(&all_up());
    assert_within(heard.peak(), 0.85..CEILING + 1e-4);
    assert_within(heard.decibels(), -17.0..-6.0);
}

#[test]
fn in_mono_both_ears_hear_exactly_alike() {
    let is_alike = |heard: &Recording| heard.samples.iter().all(|[left, right]| left == right);
    let mono = Feedback { mono: true, ..all_up() };
    let heard = firefight(&mono);
    assert!(is_alike(&heard) && heard.peak() > 0.5);

    let mut rig = tones(&all_up(), WAREHOUSE);
    assert!(!is_alike(&rig.listen(&[shot(LEFT)], 0.1)));
    rig.configure(&mono);
    assert!(is_alike(&rig.listen(&[], 0.2).after(0.05)));
}

#[test]
fn each_slider_turns_down_its_own_sounds_with_their_echoes_and_no_others() {
    let sounds = [Sound::MusicCalm, Sound::AmbienceIndoors, Sound::Shot, Sound::Voice];
    let levels = |settings: &Feedback| {
        let mut rig = tones(&all_up(), Soundscape { mood: Mood::Calm, ..Soundscape::default() });
        rig.listen(&[shot(AHEAD), voice(AHEAD)], 0.05);
        rig.configure(settings);
        let heard = rig.listen(&[], 0.6).after(0.4);
        sounds.map(|sound| level(&heard, sound))
    };
    let before = levels(&all_up());
    for (settings, expected) in [
        (Feedback { music: 0.5, ..all_up() }, [-6.0, 0.0, 0.0, 0.0]),
        (Feedback { ambience: 0.5, ..all_up() }, [0.0, -6.0, 0.0, 0.0]),
        (Feedback { effects: 0.5, ..all_up() }, [0.0, 0.0, -6.0, 0.0]),
        (Feedback { speech: 0.5, ..all_up() }, [0.0, 0.0, 0.0, -6.0]),
        (Feedback { volume: 0.5, ..all_up() }, [-6.0; 4]),
    ] {
        for ((after, before), expected) in levels(&settings).into_iter().zip(before).zip(expected) {
            assert_within(after - before - expected, -0.1..0.1);
        }
    }
}

#[test]
fn sliders_at_nothing_give_silence() {
    let each = Feedback { music: 0.0, ambience: 0.0, effects: 0.0, speech: 0.0, ..all_up() };
    for settings in [each, Feedback { volume: 0.0, ..all_up() }] {
        let mut rig = tones(&settings, Soundscape { mood: Mood::Combat, ..WAREHOUSE });
        assert_eq!(rig.listen(&[shot(LEFT), voice(LEFT)], 0.2).peak(), 0.0);
    }
}

#[test]
fn each_mood_adds_a_stem() {
    let stems = [Sound::MusicCalm, Sound::MusicTense, Sound::MusicCombat];
    for (count, mood) in
        [Mood::Silent, Mood::Calm, Mood::Tense, Mood::Combat].into_iter().enumerate()
    {
        let heard = tones(&all_up(), Soundscape { mood, ..OUTDOORS }).listen(&[], 0.1);
        for (index, stem) in stems.into_iter().enumerate() {
            assert_within(level(&heard, stem), if index < count { FULL } else { NONE });
        }
    }
}

#[test]
fn music_rises_fast_and_falls_slowly() {
    let mut rig = tones(&all_up(), OUTDOORS);
    let mut after = |mood, seconds| {
        rig.soundscape.mood = mood;
        rig.listen(&[], seconds);
        level(&rig.listen(&[], 0.05), Sound::MusicCombat)
    };
    assert_within(after(Mood::Combat, 0.5), FULL);
    assert_within(after(Mood::Calm, 2.0), -7.0..-5.0);
    assert_within(after(Mood::Calm, 2.0), NONE);
}

#[test]
fn a_stem_that_joins_late_is_in_step_with_the_others() {
    let hiss = noise(0.37);
    let opposite = hiss.frames.iter().map(|&frame| -frame).collect();
    let opposite = StaticSoundData { frames: opposite, ..hiss.clone() };
    let stems = [(Sound::MusicCalm, hiss), (Sound::MusicTense, opposite)];
    let mut rig = Rig::replacing(stems, &Feedback { ambience: 0.0, ..all_up() });
    rig.settle(Soundscape { mood: Mood::Calm, ..OUTDOORS });
    assert!(rig.listen(&[], 0.1).peak() > 0.05);
    rig.settle(Soundscape { mood: Mood::Tense, ..OUTDOORS });
    assert_eq!(rig.listen(&[], 0.1).peak(), 0.0);
}

#[test]
fn ambience_follows_the_sky() {
    for (openness, indoors, outdoors) in
        [(0.0, FULL, NONE), (0.5, -3.3..-2.7, -3.3..-2.7), (1.0, NONE, FULL)]
    {
        let heard = tones(&all_up(), Soundscape { openness, ..OUTDOORS }).listen(&[], 0.1);
        assert_within(level(&heard, Sound::AmbienceIndoors), indoors);
        assert_within(level(&heard, Sound::Ambience), outdoors);
    }
}

#[test]
fn music_and_ambience_duck_while_somebody_near_speaks() {
    let mut rig = tones(&all_up(), Soundscape { mood: Mood::Calm, ..OUTDOORS });
    let far = rig.listen(&[voice(AHEAD * 18.0)], 0.4).after(0.2);
    let near = rig.listen(&[voice(AHEAD)], 0.4).after(0.2);
    let later = rig.listen(&[], 1.5).after(1.3);
    for sound in [Sound::MusicCalm, Sound::Ambience] {
        assert_within(level(&far, sound), FULL);
        assert_within(level(&near, sound), -5.0..-3.0);
        assert_within(level(&later, sound), FULL);
    }
}

#[test]
fn speech_gets_through_a_flood_of_effects() {
    let mut rig = tones(&all_up(), OUTDOORS);
    let mut cues = vec![Cue { gain: 0.01, ..shot(AHEAD) }; 500];
    cues.push(Cue::new(Sound::Voice, None));
    assert_within(level(&rig.listen(&cues, 0.1).after(0.02), Sound::Voice), FULL);
}

#[test]
fn nonsense_does_no_lasting_harm() {
    let mut rig = tones(&all_up(), WAREHOUSE);
    for bad in [f32::NAN, f32::INFINITY, f32::MAX, -1.0, 0.0] {
        rig.soundscape = Soundscape { room_metres: bad, openness: bad, mood: Mood::Calm };
        rig.listen(&[shot(LEFT)], 0.02);
        rig.head = Pose::at(Vec3::splat(bad));
        let cues = [
            shot(Vec3::splat(bad)),
            Cue { gain: bad, ..shot(LEFT) },
            Cue { pitch: bad, ..shot(LEFT) },
            Cue { muffle: bad, ..shot(LEFT) },
            Cue { stretch: Some([0.99, bad]), ..shot(LEFT) },
        ];
        assert_within(rig.listen(&cues, 0.1).peak(), 0.01..1.0);
    }
}
