//! What a stored mystery keeps so that it can be told in another language.

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

/// JSON that only the generator reads. It is no part of the format that authors write.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct ScriptJson(pub Box<RawValue>);

impl PartialEq for ScriptJson {
    fn eq(&self, other: &Self) -> bool {
        self.0.get() == other.0.get()
    }
}
