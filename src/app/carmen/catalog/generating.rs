//! New mysteries, each unlike those that its player, or the daily case, has had lately.

use std::sync::Arc;

use super::{Catalog, OpenedCase};
use crate::app::carmen::career::{Career, Keepsake};
use crate::app::carmen::origin::Origin;
use crate::blocking::Lane;
use crate::engine::case::Case;
use crate::engine::day::Day;
use crate::engine::dice::Seed;
use crate::engine::mystery::{self, Commission, Difficulty, History, TrailLength};
use crate::session::{Context, RequestError, Result};
use crate::store::{CaseHash, Effect};

impl Catalog {
    /// # Errors
    /// If the player's rank has not opened trails of this length.
    pub(super) async fn open_mystery(
        &self,
        context: &mut Context,
        difficulty: Difficulty,
        length: TrailLength,
    ) -> Result<OpenedCase> {
        let player = context.player()?.id;
        let results = context.store().results(player).await?;
        Career(&results).check_open(length)?;
        let arrested = Career(&results).all(Keepsake::Arrest).map(|arrest| arrest.subject.clone());
        let history = History::of(&context.store().recent_cases(Some(player)).await?)
            .having_arrested(arrested);
        let (case, record) = self.generate(context, (difficulty, length), history).await?;
        let hash = CaseHash::of(case.pinned());
        Ok(OpenedCase {
            case: self.pinned.share(hash.clone(), case),
            hash,
            origin: if length == TrailLength::Finale {
                Origin::Finale
            } else {
                Origin::Mystery(difficulty)
            },
            is_draft: false,
            remembering: Some(Effect::RecentCase(player, record)),
        })
    }

    /// The first request of the day draws the case at random and stores it, so it follows from
    /// nothing that can be looked up, and no restart or upgrade changes it.
    pub(in crate::app::carmen) async fn daily(
        &self,
        context: &mut Context,
        day: Day,
    ) -> Result<CaseHash> {
        if let Some(hash) = context.store().daily(day.0).await? {
            return Ok(hash);
        }
        let history = History::of(&context.store().recent_cases(None).await?);
        let (case, record) = self.generate(context, mystery::of_the_day(day), history).await?;
        Ok(context.store().propose_daily(day.0, case.pinned().to_owned(), Some(record)).await?)
    }

    async fn generate(
        &self,
        context: &mut Context,
        (difficulty, length): (Difficulty, TrailLength),
        history: History,
    ) -> Result<(Case, String)> {
        let (atlas, request) = (Arc::clone(&self.atlas), &context.request);
        let commission = Commission { seed: Seed(request.seed), difficulty, length };
        let write = move || {
            let mystery = mystery::generate(&atlas, commission, &history);
            let mut mystery = mystery.map_err(RequestError::internal)?;
            let record = std::mem::take(&mut mystery.record);
            Ok((mystery.into_case(atlas).map_err(RequestError::internal)?, record))
        };
        context.run_blocking(Lane::Light, write).await?
    }
}
