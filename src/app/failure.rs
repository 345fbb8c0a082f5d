//! How a player is told that a request came to nothing. Each failure is logged and counted here.

use crate::metrics::{self, Count};
use crate::screen::{Screen, Tone};
use crate::session::{Placement, Reply, Request, RequestError};
use crate::store::StoreError;
use crate::words::{Language, message, say};

pub(crate) fn explain_error(error: RequestError, language: Language) -> Reply {
    let text = match error {
        RequestError::Stale(scene) => {
            let notice = say!(scene.language.unwrap_or(language), "notice-stale");
            return scene.with_notice(notice);
        }
        RequestError::Refused(reason) => language.say(reason),
        RequestError::AgainstRules(explanation) => explanation,
        RequestError::NoGame => say!(language, "refusal-no-game"),
        RequestError::Conflict
        | RequestError::NeedsWorker(_)
        | RequestError::Busy
        | RequestError::Store(StoreError::Overloaded) => {
            metrics::count(Count::Busy);
            say!(language, "failure-busy")
        }
        RequestError::Store(error) => {
            metrics::count(Count::StoreErrors);
            tracing::error!(%error, "the database failed a request");
            say!(language, "failure-store")
        }
        RequestError::Damaged(_) => say!(language, "failure-damaged"),
        RequestError::Internal(cause) => {
            metrics::count(Count::Crashes);
            tracing::error!(cause, "a request ended in an internal error; please report it");
            say!(language, "failure-internal")
        }
    };
    Reply::page(Screen::saying(text).tone(Tone::Warning)).private().placed(Placement::Beside)
}

/// The answer to a request that is still running when the front end can wait no longer.
pub(crate) fn explain_timeout(request: &Request) -> Reply {
    let error = match request.is_on_long_task() {
        true => {
            tracing::warn!("a download or a worker outlasted the wait for its reply");
            message!("failure-still-working").into()
        }
        false => StoreError::Failed("it has not answered".into()).into(),
    };
    explain_error(error, request.language)
}
