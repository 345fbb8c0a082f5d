//! The cases that can be opened, and those that saves have pinned.

mod generating;
mod offer;
mod pinned;

use std::sync::Arc;

pub(super) use offer::{MAX_TITLE_CHARS, Offer, Pick};

use self::pinned::PinnedCases;
use super::origin::Origin;
use crate::app::command::is_manager;
use crate::data::DataError;
use crate::engine::case::name::{self, Name};
use crate::engine::case::{Case, Investigation};
use crate::engine::mystery::{Atlas, TrailLength};
use crate::games_folder::GamesFolder;
use crate::session::{Change, Context, Mode, RequestError, Result, WorldError};
use crate::store::{CaseHash, Effect, Pin};
use crate::words::{Language, message};

pub(crate) struct Catalog {
    pub(super) atlas: Arc<Atlas>,
    /// The built-in cases and the host's, with the tutorial first.
    listed: Vec<(Offer, Arc<Case>)>,
    pinned: PinnedCases,
}

/// A case, ready to begin.
pub(super) struct OpenedCase {
    pub case: Arc<Case>,
    hash: CaseHash,
    pub origin: Origin,
    pub is_draft: bool,
    /// Adds a mystery to those that its player has had.
    remembering: Option<Effect>,
}

impl OpenedCase {
    /// The case of a game that is stored.
    pub fn of_game(case: Arc<Case>, hash: CaseHash, origin: Origin) -> Self {
        Self { case, hash, origin, is_draft: false, remembering: None }
    }

    /// A new game of it, which the usage figures count as a `kind`.
    pub fn begin<M>(self, kind: &'static str, meta: M::Meta) -> Change<M>
    where
        M: Mode<Game = Investigation>,
    {
        let (pin, Self { case, origin, remembering, .. }) = (Some(self.pin()), self);
        let mut change = Change::begin(kind, Investigation::new(&case), meta, origin.world(case));
        change.effects.extend(remembering);
        Change { pin, ..change }
    }

    pub fn pin(&self) -> Pin {
        let is_upload = matches!(self.origin, Origin::Upload(_));
        Pin { hash: self.hash.clone(), text: (!is_upload).then(|| self.case.pinned().to_owned()) }
    }
}

impl Catalog {
    pub fn new(games: &GamesFolder) -> std::result::Result<Self, DataError> {
        let (cases, faults) = games.cases();
        for fault in faults {
            tracing::error!("a case was left out\n{fault}");
        }
        tracing::info!(cases = cases.len(), "cases loaded");
        let listed = cases.into_iter().map(|found| (Offer::of(&found), Arc::new(found.case)));
        let atlas = games.or_built_in(GamesFolder::atlas)?.into();
        Ok(Self { atlas, listed: listed.collect(), pinned: PinnedCases::default() })
    }

    /// Whether the cases that only sessions keep in memory are past their budget.
    pub fn holds_too_much(&self) -> bool {
        self.pinned.is_over_budget()
    }

    /// The cases that every server has.
    pub(super) fn listed(&self) -> impl Iterator<Item = &Offer> {
        self.listed.iter().map(|(offer, _)| offer)
    }

    /// What `language` calls the listed case with this title, which is stored as it was written.
    pub(super) fn title_in<'a>(&'a self, language: Language, title: &'a str) -> &'a str {
        let case = self.listed.iter().map(|(_, case)| case).find(|case| case.title == title);
        case.map_or(title, |case| &case.in_language(language).title)
    }

    /// The case that newcomers are dropped into.
    pub(super) fn tutorial(&self) -> Result<Pick> {
        let tutorial = self.listed().next().map(Offer::pick);
        tutorial.ok_or_else(|| RequestError::internal("there is no tutorial"))
    }

    /// The cases of the server where the request was made, with the drafts for a manager.
    pub(super) async fn uploads(&self, context: &Context) -> Result<Vec<Offer>> {
        let request = &context.request;
        let Some(server) = request.server() else { return Ok(Vec::new()) };
        let listed = context.store().listed_cases(server).await?.into_iter();
        let allowed = listed.filter(|case| !case.is_draft || is_manager(request));
        Ok(allowed.map(|case| Offer::of_upload(case, server, request.language)).collect())
    }

    /// What can be opened where the request was made, the server's own cases first.
    pub(super) async fn offers(&self, context: &Context) -> Result<Vec<Offer>> {
        let mut offers = self.uploads(context).await?;
        let language = context.request.language;
        offers.extend(self.listed.iter().map(|(offer, case)| offer.in_language(case, language)));
        Ok(offers)
    }

    /// The case that was typed, by name or by title.
    pub(super) async fn find(&self, context: &Context, typed: &str) -> Result<Pick> {
        let offers = self.offers(context).await?;
        let chosen = name::choose(typed, offers.iter().map(|offer| (offer, offer.spellings())));
        chosen.map(Offer::pick).ok_or_else(|| message!("refusal-no-such-case").into())
    }

    pub(super) async fn open(&self, context: &mut Context, pick: &Pick) -> Result<OpenedCase> {
        let tag = match pick {
            Pick::Case(tag) => tag,
            Pick::Mystery(difficulty) => {
                return self.open_mystery(context, *difficulty, TrailLength::Standard).await;
            }
            Pick::Trail(difficulty, length) => {
                return self.open_mystery(context, *difficulty, *length).await;
            }
        };
        let is_picked = |offer: &Offer| offer.tag() == *tag;
        let offer = match self.listed().find(|offer| is_picked(offer)) {
            Some(offer) => Some(offer.clone()),
            None => self.offers(context).await?.into_iter().find(is_picked),
        };
        let gone = || RequestError::from(message!("refusal-case-gone"));
        let Offer { hash, origin, is_draft, .. } = offer.ok_or_else(gone)?;
        match self.pinned(context, Some(hash.clone())).await {
            Ok(case) => Ok(OpenedCase { case, hash, origin, is_draft, remembering: None }),
            Err(WorldError::Damaged(_)) => Err(gone()),
            Err(WorldError::Failed(error)) => Err(error),
        }
    }

    /// The case with this hash.
    pub(super) async fn pinned(
        &self,
        context: &mut Context,
        hash: Option<CaseHash>,
    ) -> std::result::Result<Arc<Case>, WorldError> {
        let hash = hash.ok_or_else(|| WorldError::Damaged("it names no case".into()))?;
        match self.listed.iter().find(|(offer, _)| offer.hash == hash) {
            Some((_, case)) => Ok(Arc::clone(case)),
            None => self.pinned.get(context, hash, &self.atlas).await,
        }
    }
}

/// The names of the cases that what was typed could become.
pub(super) async fn suggest(
    catalog: &Arc<Catalog>,
    context: &mut Context,
    typed: &str,
) -> Result<Vec<String>> {
    let (typed, offers) = (Name::new(typed), catalog.offers(context).await?);
    Ok(offers.into_iter().filter(|offer| offer.completes(&typed)).map(|offer| offer.name).collect())
}
