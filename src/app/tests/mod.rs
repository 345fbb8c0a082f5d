//! The features with no front end, where a test sets the time and the language of each request.

mod career;
mod contests;
mod failures;
mod harness;
mod languages;
mod mornings;
mod pseudo_language;
mod races;
mod released_controls;
mod shared_languages;
mod squads;
mod table;
mod time;
mod transcripts;
