//! Opening a race, a challenge or a contest on a case.

use super::posts;
use super::rules::{MOST_AT_ONCE, room};
use crate::app::carmen::catalog::{MAX_TITLE_CHARS, OpenedCase};
use crate::session::{Context, RequestError, Result};
use crate::store::{Contest, ContestChange, ContestId, ContestKind, Effect, PostOrder};
use crate::words::message;

/// A contest that is not stored yet.
pub(super) struct NewContest {
    pub contest: Contest,
    case_text: Option<String>,
    pub is_only_lobby: bool,
}

impl NewContest {
    /// It takes the request's id, so that a request which comes twice opens one.
    pub fn new(
        context: &Context,
        kind: ContestKind,
        opened: &OpenedCase,
        minutes: i64,
    ) -> Result<Self> {
        let (request, player, pin) = (&context.request, context.player()?, opened.pin());
        let contest = Contest {
            id: ContestId(request.id.0),
            kind,
            server: player.server,
            channel: player.channel,
            case: Some(pin.hash),
            origin: serde_json::to_string(&opened.origin).map_err(RequestError::internal)?,
            title: opened.case.title.chars().take(MAX_TITLE_CHARS).collect(),
            allows_hints: true,
            opened_at: request.at,
            started_at: (kind != ContestKind::Race).then_some(request.at),
            ends_at: request.at.plus_minutes(minutes),
            is_closed: false,
            language: request.language.code().to_owned(),
        };
        Ok(Self { contest, case_text: pin.text, is_only_lobby: false })
    }

    pub fn into_effects(self) -> Vec<Effect> {
        let Self { contest, case_text, is_only_lobby } = self;
        let (id, ends_at) = (contest.id, contest.ends_at);
        let open = ContestChange::Open { contest: contest.into(), case_text, is_only_lobby };
        vec![Effect::Contest(id, open), posts::order(posts::CLEARING, id, PostOrder::Wake(ends_at))]
    }
}

/// Enters the player. `game` is the owner of the save that they will have.
pub(super) fn enter(context: &Context, contest: &Contest, game: Option<u64>) -> Result<Effect> {
    let player = context.player()?;
    let (name, room) = (player.name.clone(), room(contest));
    Ok(Effect::Contest(contest.id, ContestChange::Enter { player: player.id, name, game, room }))
}

/// # Errors
/// If no one else could join here, or the player has too many races and challenges open.
pub(super) async fn check_allowance(context: &Context) -> Result<()> {
    if context.request.server().is_none() && !context.request.is_guest {
        return Err(message!("race-alone-with-the-bot").into());
    }
    let all = context.store().participations(context.player()?.id).await?;
    let counts = |it: &Contest| it.kind != ContestKind::Contest && it.is_open(context.request.at);
    match all.iter().filter(|it| counts(&it.contest)).count() {
        0..MOST_AT_ONCE => Ok(()),
        count => Err(message!("race-too-many", count = count).into()),
    }
}
