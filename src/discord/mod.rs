//! The Discord front end, and the only module that names serenity.

mod admission;
mod answer;
mod application;
mod backoff;
mod checkup;
mod commands;
mod compose;
mod connection_budget;
mod custom_id;
mod definitions;
mod delivery;
mod download;
mod gateway;
mod handler;
mod incoming;
mod limits;
mod markdown;
mod message;
mod pager;
mod pending_edits;
mod pictures;
mod places;
mod poster;
mod progress;
mod prompts;
mod registration;
mod responder;
mod rest;
mod translations;
mod wire;

pub(crate) use admission::{Admission, Allowance};
pub(crate) use checkup::{Checkup, Diagnosis, Severity};
pub(crate) use connection_budget::ConnectionBudget;
pub(crate) use definitions::translation_faults;
pub(crate) use gateway::{Gateway, Shards};
pub(crate) use rest::{Rest, Substitute, Token};
