//! Where a case's words in another language come from.

use std::fmt::Debug;
use std::panic::RefUnwindSafe;

use super::file::CaseFile;
use crate::words::Language;

/// The bound on unwinding keeps the library's `Case` usable inside `catch_unwind`.
pub(crate) trait Translator: Debug + Send + Sync + RefUnwindSafe {
    /// `original` in `language`, with its parts in the same order, if there is such a thing.
    ///
    /// # Errors
    /// Why a translation that exists cannot be used.
    fn translate(
        &self,
        original: &CaseFile,
        language: Language,
    ) -> Result<Option<CaseFile>, String>;
}
