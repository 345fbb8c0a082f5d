//! The generated and uploaded cases that are being played, each in memory once.

use std::sync::{Arc, Weak};

use dashmap::DashMap;
use tokio::sync::Mutex;

use crate::blocking::Lane;
use crate::engine::case::Case;
use crate::engine::mystery::Atlas;
use crate::session::{Context, WorldError};
use crate::store::CaseHash;

/// Parsing a longer case is heavy work.
const LIGHT_BYTES: usize = 128 << 10;
/// For the cases' texts. Parsed, they take about four times as much.
const BUDGET_BYTES: usize = 8 << 20;

#[derive(Default)]
pub(super) struct PinnedCases {
    in_use: DashMap<CaseHash, Weak<Case>>,
    /// Held while a case is fetched, so that a crowd fetches it once.
    fetching: DashMap<CaseHash, Arc<Mutex<()>>>,
}

impl PinnedCases {
    pub async fn get(
        &self,
        context: &mut Context,
        hash: CaseHash,
        atlas: &Arc<Atlas>,
    ) -> Result<Arc<Case>, WorldError> {
        let fetching = Arc::clone(&self.fetching.entry(hash.clone()).or_default());
        context.expect_lock();
        let _fetching = fetching.lock().await;
        if let Some(case) = self.in_use.get(&hash).and_then(|case| case.upgrade()) {
            return Ok(case);
        }
        let text = context.store().case_text(hash.clone()).await?;
        let text = text.ok_or_else(|| WorldError::Damaged("its case is missing".into()))?;
        let lane = if text.len() <= LIGHT_BYTES { Lane::Light } else { Lane::Heavy };
        let case = context.run_blocking(lane, || Case::restore(text)).await?;
        let case = case.map_err(|fault| WorldError::Damaged(format!("its case: {fault}")))?;
        let is_mystery = case.chase.is_some();
        Ok(self.share(hash, if is_mystery { case.translated_by(atlas.clone()) } else { case }))
    }

    /// The copy of `case` that everyone is to use.
    pub fn share(&self, hash: CaseHash, case: Case) -> Arc<Case> {
        let mut entry = self.in_use.entry(hash).or_default();
        let case = entry.upgrade().unwrap_or_else(|| Arc::new(case));
        *entry = Arc::downgrade(&case);
        case
    }

    /// Forgets the cases that no session holds, and weighs the others.
    pub fn is_over_budget(&self) -> bool {
        self.fetching.retain(|_, lock| Arc::strong_count(lock) > 1);
        let mut bytes = 0;
        self.in_use
            .retain(|_, case| case.upgrade().inspect(|case| bytes += case.text_bytes()).is_some());
        bytes > BUDGET_BYTES
    }
}
