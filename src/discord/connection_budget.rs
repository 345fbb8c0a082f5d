//! Shares out the files that the process may have open. Each connection is one.

use std::num::NonZeroU32;

/// For the database, the shards, the metrics port and the runtime.
const OTHER_FILES: u64 = 96;
/// With fewer than this, some use would get no connection at all.
const FEWEST_CONNECTIONS: u64 = 16;

/// Half of the connections are for work, an eighth for refusals, a sixteenth for retries and an
/// eighth may lie idle. The rest covers downloads, and those that are being opened or closed.
///
/// This allows a connection for every request, as HTTP/1.1 needs. HTTP/2 needs far fewer, but the
/// server may stop offering it at any time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct ConnectionBudget {
    /// How many interactions are worked on at once.
    pub capacity: NonZeroU32,
    pub refusals: usize,
    pub retries: usize,
    pub idle: usize,
}

impl ConnectionBudget {
    pub const FEWEST_FILES: u64 = OTHER_FILES + FEWEST_CONNECTIONS;

    /// The limit on open files under which `capacity` is not cut.
    pub fn files_needed(capacity: NonZeroU32) -> u64 {
        OTHER_FILES + FEWEST_CONNECTIONS.max(2 * u64::from(capacity.get()))
    }

    /// As much of `capacity` as a limit of `files` allows, if the bot can run under it at all.
    pub fn fit(capacity: NonZeroU32, files: Option<u64>) -> Option<Self> {
        let files = files.unwrap_or(Self::files_needed(capacity).max(10_000));
        let connections = files.checked_sub(OTHER_FILES).filter(|&n| n >= FEWEST_CONNECTIONS)?;
        let connections = u32::try_from(connections).unwrap_or(u32::MAX);
        let share = |parts| (connections / parts) as usize;
        Some(Self {
            capacity: capacity.min(NonZeroU32::new(connections / 2)?),
            refusals: share(8),
            retries: share(16),
            idle: share(8),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_use_gets_a_connection_and_together_they_stay_under_the_limit() {
        let asked = NonZeroU32::new(2048).unwrap();
        for files in 0..12_000 {
            let budget = ConnectionBudget::fit(asked, Some(files));
            assert_eq!(budget.is_some(), files >= ConnectionBudget::FEWEST_FILES);
            let Some(ConnectionBudget { capacity, refusals, retries, idle }) = budget else {
                continue;
            };
            let uses = [capacity.get() as usize, refusals, retries, idle];
            assert!(!uses.contains(&0) && uses.iter().sum::<usize>() as u64 + OTHER_FILES < files);
            assert_eq!(capacity == asked, files >= ConnectionBudget::files_needed(asked));
        }
    }
}
