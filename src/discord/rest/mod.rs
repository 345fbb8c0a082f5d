//! Requests to Discord, each with a timeout and a bounded retry.
//!
//! serenity's own rate limiter is not used. It keeps an entry for every interaction for ever,
//! puts all players' edits in one bucket, retries without limit and ignores a proxy.

mod client;
mod connections;
mod error;
mod request;
mod sending;
mod substitute;
mod throttle;
mod token;

pub(crate) use self::client::Rest;
pub(super) use self::error::RestError;
pub(super) use self::request::{Prepared, Retry};
pub(crate) use self::substitute::Substitute;
pub(crate) use self::token::Token;
