//! The public message of a race, a challenge or a contest. It names nothing in the case.

use serde::{Deserialize, Serialize};

use super::rules::{HOST_MINUTES, MOST_RACERS, RACE_MINUTES, WAITING_MINUTES};
use crate::app::carmen::catalog::Catalog;
use crate::app::carmen::origin::Origin;
use crate::app::carmen::standings::Standings;
use crate::app::open_control::open_address;
use crate::clock::Moment;
use crate::engine::mystery::Difficulty;
use crate::ids::PlayerId;
use crate::screen::{Button, Choice, Screen, Style, Text, Tone};
use crate::session::{Context, Player, Reply, Request, RequestError, Result};
use crate::store::{Contest, ContestKind, Entrant, EntrantOutcome};
use crate::words::{Keyword, Language, Message, message, say};

/// Of a contest. Those who did worse, or did not solve it, are not named in public.
const PLACES_SHOWN: usize = 10;
/// More who share first place are counted, and not named.
const WINNERS_NAMED: usize = 3;

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum BoardAction {
    JoinRace,
    LeaveRace,
    StartRace,
    PlayEntry,
    RefreshBoard,
}

/// Joins the channel's lobby, or opens one on a new mystery. It needs nothing that is stored.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Gathering {
    Rematch(Difficulty),
}

/// A contest belongs to its server, and the others to their channel.
pub(super) fn is_shown_to(contest: &Contest, player: &Player) -> bool {
    match contest.kind {
        ContestKind::Contest => contest.server == player.server,
        ContestKind::Race | ContestKind::Challenge => contest.channel == player.channel,
    }
}

pub(super) async fn show(catalog: &Catalog, context: &Context, contest: &Contest) -> Result<Reply> {
    let language = language_of(&context.request, contest);
    let request = &context.request.in_language(language);
    let entrants = context.store().entrants(contest.id).await?;
    let screen = match contest.started_at {
        None => lobby(catalog, request, contest, &entrants)?,
        Some(_) => standings(catalog, request, contest, entrants, None)?,
    };
    let screen = screen.buttons(buttons(request, contest)?);
    let source = Choice::action(&BoardAction::RefreshBoard);
    Ok(Reply::page(screen).in_language(language).at(open_address(contest.id.0), source))
}

/// The board's language, whoever is looking at it.
pub(super) fn language_of(request: &Request, contest: &Contest) -> Language {
    request.locale.of_stored(contest.server, Some(&contest.language))
}

pub(super) fn origin_of(contest: &Contest) -> Result<Origin> {
    serde_json::from_str(&contest.origin).map_err(RequestError::internal)
}

/// Selects a message's variant for a race, a challenge or a contest.
pub(super) fn kind_of(contest: &Contest) -> Keyword {
    Keyword(match contest.kind {
        ContestKind::Race => "race",
        ContestKind::Challenge => "challenge",
        ContestKind::Contest => "contest",
    })
}

/// What the case is called in public. A mystery's own title could give its plot away.
pub(super) fn case_label(
    catalog: &Catalog,
    contest: &Contest,
    language: Language,
) -> Result<Message> {
    Ok(match origin_of(contest)? {
        Origin::Mystery(difficulty) => message!("contest-mystery", difficulty = difficulty.name()),
        _ if contest.title.is_empty() => message!("contest-untitled"),
        Origin::BuiltIn(_) | Origin::Added(_) => {
            message!("contest-titled", title = catalog.title_in(language, &contest.title))
        }
        _ => message!("contest-titled", title = &contest.title),
    })
}

pub(super) fn moment(at: Moment) -> Text {
    Text::new().styled(Style::Moment(at.unix_seconds()), at.day().to_string())
}

fn titled(catalog: &Catalog, language: Language, contest: &Contest) -> Result<Screen> {
    let (kind, case) = (kind_of(contest), case_label(catalog, contest, language)?);
    Ok(Screen::titled(say!(language, "contest-title", kind = kind, case = case)))
}

fn lobby(
    catalog: &Catalog,
    request: &Request,
    contest: &Contest,
    racers: &[Entrant],
) -> Result<Screen> {
    let (language, screen) = (request.language, titled(catalog, request.language, contest)?);
    let Some(host) = racers.first().filter(|_| contest.is_open(request.at)) else {
        return Ok(screen.say(say!(language, "race-lapsed")).tone(Tone::Defeat));
    };
    let names = Text::joined(racers.iter().map(|racer| racer.name.clone()), ", ");
    Ok(screen
        .say(say!(language, "race-invitation"))
        .say(say!(language, "race-who-starts", host = &host.name, minutes = HOST_MINUTES))
        .field(say!(language, "race-racers", count = racers.len(), most = MOST_RACERS), names)
        .field(say!(language, "race-lobby-closes"), moment(contest.ends_at)))
}

/// The board without its buttons. `reader` is shown their own line, wherever they stand.
pub(super) fn standings(
    catalog: &Catalog,
    request: &Request,
    contest: &Contest,
    entrants: Vec<Entrant>,
    reader: Option<PlayerId>,
) -> Result<Screen> {
    let (language, is_open) = (request.language, contest.is_open(request.at));
    let challenger = entrants.iter().find(|it| it.game.is_none()).cloned();
    let standings = Standings::new(entrants);
    let (entered, solved) = (standings.all().len(), standings.solvers().len());
    let heading = match (is_open, contest.kind, challenger) {
        (false, ..) => verdict(&standings, language),
        // An entrant's own page has no Play button to invite them to.
        _ if reader.is_some() => say!(language, "contest-so-far"),
        (_, ContestKind::Race, _) => say!(language, "race-running"),
        (_, ContestKind::Challenge, Some(it))
            if it.figures.outcome == Some(EntrantOutcome::Won) =>
        {
            say!(language, "challenge-from", name = it.name)
        }
        (_, ContestKind::Challenge, Some(it)) => {
            say!(language, "challenge-from-loser", name = it.name)
        }
        (_, ContestKind::Challenge, None) => say!(language, "challenge-unsigned"),
        (_, ContestKind::Contest, _) => {
            say!(language, "contest-invitation", hints = hints(contest))
        }
    };
    let mut screen = titled(catalog, language, contest)?.say(heading);
    screen = match contest.kind {
        ContestKind::Contest => screen
            .say(standings.lines(solved.min(PLACES_SHOWN), reader, is_open, language))
            .figure(say!(language, "contest-entered"), entered.to_string())
            .figure(say!(language, "contest-solved"), solved.to_string()),
        _ => screen.say(standings.lines(entered, reader, is_open, language)),
    };
    screen = match (is_open, contest.kind) {
        (false, _) => screen.tone(if solved > 0 { Tone::Victory } else { Tone::Defeat }),
        (true, ContestKind::Race) => {
            let (waiting, longest) = (WAITING_MINUTES, RACE_MINUTES);
            let rule = say!(language, "race-ending-rule", waiting = waiting, longest = longest);
            let ends = Text::lines([moment(contest.ends_at), rule]);
            screen.field(say!(language, "race-ends"), ends)
        }
        (true, _) => screen.figure(say!(language, "contest-closes"), moment(contest.ends_at)),
    };
    Ok(screen.footer(say!(language, "contest-footer")))
}

pub(super) fn hints(contest: &Contest) -> Keyword {
    Keyword(if contest.allows_hints { "allowed" } else { "off" })
}

fn verdict(standings: &Standings, language: Language) -> Text {
    match standings.winners() {
        [] if standings.all().is_empty() => say!(language, "contest-no-entrants"),
        [] => say!(language, "contest-no-winner"),
        [only] => say!(language, "contest-winner", name = &only.name),
        [most @ .., last] if most.len() < WINNERS_NAMED => {
            let most = Text::joined(most.iter().map(|it| it.name.clone()), ", ");
            let names = message!("list-and", most = most, last = &last.name);
            say!(language, "contest-winners", names = names)
        }
        all => say!(language, "contest-many-winners", count = all.len()),
    }
}

fn buttons(request: &Request, contest: &Contest) -> Result<Vec<Button>> {
    let language = request.language;
    let button = |label: Text, action: BoardAction| Button::new(label, Choice::action(&action));
    Ok(match (contest.is_open(request.at), contest.started_at, contest.kind) {
        (true, None, _) => vec![
            button(say!(language, "race-join"), BoardAction::JoinRace).emoji("🙋").primary(),
            button(say!(language, "race-start"), BoardAction::StartRace).emoji("🏁"),
            button(say!(language, "race-leave"), BoardAction::LeaveRace),
        ],
        (true, Some(_), _) => vec![
            button(say!(language, "contest-play"), BoardAction::PlayEntry).emoji("🕵️").primary(),
            button(say!(language, "contest-refresh"), BoardAction::RefreshBoard),
        ],
        (false, _, ContestKind::Contest) => Vec::new(),
        (false, started_at, _) => {
            let label = match started_at {
                Some(_) => say!(language, "race-rematch"),
                None => say!(language, "race-again"),
            };
            let again = Gathering::Rematch(level_of(&origin_of(contest)?));
            vec![Button::new(label, Choice::action(&again)).emoji("🔁").primary()]
        }
    })
}

/// The difficulty of the mystery that follows a case, which is no use once it has been played.
pub(super) fn level_of(origin: &Origin) -> Difficulty {
    if let Origin::Mystery(difficulty) = origin { *difficulty } else { Difficulty::default() }
}
