//! Each player's best result on a server's own cases, outside races and contests.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::catalog::{Catalog, MAX_TITLE_CHARS, Offer};
use super::origin::Origin;
use super::spreadsheet;
use super::standings::{Standings, figures};
use crate::app::command::{Access, CommandOption, is_manager, server_of};
use crate::app::router::{Action, MAIN_SLOT, Router, page_address};
use crate::engine::case::Investigation;
use crate::engine::case::name::{self, Name};
use crate::engine::game::{Game, GameState, Outcome};
use crate::screen::{Button, Choice, Screen, Tone};
use crate::session::{Context, Placement, Reply, Request, Result};
use crate::store::{CaseHash, Effect};
use crate::words::{Language, message, say};

const PLACES_SHOWN: usize = 10;

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum BestResults {
    /// Of the case that the player's own game is on.
    BestOfOwn,
    /// The file for the case with this short hash.
    BestAsFile(String),
}

pub(super) fn install(router: &mut Router, catalog: &Arc<Catalog>) {
    router.add_action(MAIN_SLOT, Arc::clone(catalog), act);
}

/// The option of /leaderboard that names one of the server's cases.
pub(in crate::app) fn case_option(catalog: &Arc<Catalog>) -> CommandOption {
    CommandOption::name("case", message!("command-leaderboard-case"), Arc::clone(catalog), suggest)
}

/// What a move in the player's own game earns. The store knows which version of which case it is.
pub(super) fn earned(
    request: &Request,
    state: GameState<'_, Investigation>,
    origin: &Origin,
) -> Option<Effect> {
    let counts = matches!(origin, Origin::Upload(_)) && state.game.outcome() == Some(Outcome::Won);
    let player = request.player().filter(|_| counts)?;
    Some(Effect::CaseResult(player.id, MAIN_SLOT, figures(state.game, state.world)))
}

/// For the ending of a player's own game, in the server whose case it was.
pub(super) fn button(request: &Request, origin: &Origin) -> Option<Button> {
    let is_at_home = matches!(origin, Origin::Upload(_)) && !origin.is_secret(request);
    let choice = is_at_home.then(|| Choice::action(&BestResults::BestOfOwn))?;
    Some(Button::new(say!(request.language, "best-button"), choice).emoji("🏆"))
}

/// The board of the case that was typed.
pub(in crate::app) async fn show_best_results(
    catalog: &Catalog,
    context: &Context,
    typed: &str,
) -> Result<Reply> {
    let cases = published(catalog, context).await?;
    let spelt = cases.iter().map(|it| (it, it.spellings()));
    let case = name::choose(typed, spelt).ok_or_else(|| message!("best-no-such-case"))?;
    show(context, case, context.request.public_language()).await
}

async fn published(catalog: &Catalog, context: &Context) -> Result<Vec<Offer>> {
    let mut cases = catalog.uploads(context).await?;
    cases.retain(|offer| !offer.is_draft);
    Ok(cases)
}

async fn suggest(
    catalog: &Arc<Catalog>,
    context: &mut Context,
    typed: &str,
) -> Result<Vec<String>> {
    let (typed, cases) = (Name::new(typed), published(catalog, context).await?);
    Ok(cases.into_iter().filter(|offer| offer.completes(&typed)).map(|offer| offer.name).collect())
}

async fn act(
    catalog: &Arc<Catalog>,
    context: &mut Context,
    action: &Action<BestResults>,
) -> Result<Reply> {
    let cases = published(catalog, context).await?;
    let with_hash = |is_wanted: &dyn Fn(&CaseHash) -> bool| {
        cases.iter().find(|offer| is_wanted(&offer.hash)).ok_or_else(|| message!("best-unlisted"))
    };
    let reply = match &action.wanted {
        BestResults::BestOfOwn => {
            let own = context.store().load(action.address.key).await?.and_then(|save| save.case);
            let case = with_hash(&|hash| Some(hash) == own.as_ref())?;
            show(context, case, context.request.language).await?.private()
        }
        BestResults::BestAsFile(short) => {
            let case = with_hash(&|hash| hash.short() == short)?;
            send_file(context, case).await?
        }
    };
    Ok(reply.placed(Placement::Beside))
}

async fn standings(context: &Context, case: &Offer) -> Result<Standings> {
    let server = server_of(&context.request)?;
    Ok(Standings::new(context.store().case_results(server, case.file_stem.clone()).await?))
}

async fn show(context: &Context, case: &Offer, language: Language) -> Result<Reply> {
    let player = context.player()?;
    let standings = standings(context, case).await?;
    let title: String = case.label().chars().take(MAX_TITLE_CHARS).collect();
    let mut screen = Screen::titled(say!(language, "best-title", title = title))
        .say(say!(language, "best-count", count = standings.all().len(), name = &case.name))
        .say(standings.lines(PLACES_SHOWN, Some(player.id), false, language))
        .footer(say!(language, "best-footer"))
        .tone(Tone::Victory);
    if is_manager(&context.request) && !standings.all().is_empty() {
        let file = Choice::action(&BestResults::BestAsFile(case.hash.short().to_owned()));
        screen = screen.buttons([Button::new(say!(language, "best-file-button"), file)]);
    }
    Ok(Reply::page(screen).in_language(language).with_controls(page_address(player)))
}

async fn send_file(context: &Context, case: &Offer) -> Result<Reply> {
    Access::Managers.check(&context.request)?;
    let (language, standings) = (context.request.language, standings(context, case).await?);
    let screen = Screen::saying(say!(language, "best-file", name = &case.name));
    let file = spreadsheet::csv(&standings, false, language)?;
    Ok(Reply::page(screen).private().with_document("best-results.csv", file))
}
