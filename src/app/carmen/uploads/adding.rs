//! /case add.

use std::sync::Arc;

use super::naming::{case_name, slug};
use super::{solution, storing};
use crate::app::carmen::catalog::{Catalog, MAX_TITLE_CHARS};
use crate::app::command::server_of;
use crate::app::options::{Attachment, DownloadError, Options};
use crate::app::router::page_address;
use crate::blocking::Lane;
use crate::data::text_file::{self, Decoded};
use crate::engine::case::limits::MAX_FILE_BYTES;
use crate::engine::case::wording::par_figure;
use crate::engine::case::{self, Case, Par, chart};
use crate::screen::{Chart, Screen, Tone};
use crate::session::{Context, Reply, Result};
use crate::store::Upload;
use crate::words::{Language, message, say};

/// How much of a report is shown in the message. A longer one is attached whole.
const EXCERPT_BYTES: usize = 2500;

/// A longer file is not kept as it was written, only as the case that it holds.
const MAX_SOURCE_BYTES: usize = 256 << 10;

struct Passed {
    case: Arc<Case>,
    par: Option<Par>,
    map: Chart,
    file: Option<Decoded>,
}

struct Examined {
    /// `None` if the file did not pass.
    passed: Option<Passed>,
    /// `None` if nothing is wrong.
    report: Option<String>,
}

pub(super) async fn add(
    catalog: &Arc<Catalog>,
    context: &mut Context,
    options: &Options,
) -> Result<Reply> {
    let (server, language) = (server_of(&context.request)?, context.request.language);
    let file = options.file("file").ok_or_else(|| message!("upload-no-file"))?;
    let name = case_name(&file.name)?;
    if catalog.listed().any(|offer| slug(&offer.name) == name) {
        return Err(message!("upload-name-taken", name = name).into());
    }
    let Examined { passed, report } =
        context.request.long_task(examine(context, file, &name)).await?;
    let Some(Passed { case, par, map, file }) = passed else {
        let screen = Screen::titled(say!(language, "upload-rejected-title", name = name))
            .say(say!(language, "upload-rejected"))
            .tone(Tone::Defeat);
        return Ok(with_report(screen, report, language));
    };

    // A doubtful guess is a warning in the report.
    let guess =
        file.as_ref().and_then(Decoded::guess_and_word).filter(|(guess, _)| !guess.is_doubtful);
    let remark = guess.map(|(guess, word)| {
        say!(language, "upload-encoding", encoding = guess.encoding(), word = word)
    });
    let upload = Upload {
        server,
        name,
        title: case.title.chars().take(MAX_TITLE_CHARS).collect(),
        text: case.pinned().to_owned(),
        source: file.map(|file| file.text).filter(|text| text.len() <= MAX_SOURCE_BYTES),
        is_draft: options.flag("draft").unwrap_or_default(),
        supersedes: Vec::new(),
    };
    let hash = upload.hash();
    let screen = storing::store(context, upload, &case).await?.say(remark.unwrap_or_default());
    let par = par.map_or_else(
        || say!(language, "upload-par-undecided"),
        |par| par_figure(par, language).into(),
    );
    let screen = screen
        .figure(say!(language, "upload-par"), par)
        .figure(say!(language, "upload-locations"), case.location_count().to_string())
        .figure(say!(language, "upload-leads"), case.lead_count().to_string())
        .drawing(map)
        .buttons([solution::button(&hash, language)])
        .tone(Tone::Victory);
    let reply =
        with_report(screen, report, language).with_controls(page_address(context.player()?));
    // An author's map can take far longer than a player's, which must not wait behind it.
    Ok(Reply { map_lane: Lane::Checking, ..reply })
}

/// The file is downloaded only once it has a place in the queue, which bounds the memory taken.
async fn examine(context: &Context, file: &Attachment, name: &str) -> Result<Examined> {
    let place = context.sessions.blocking.join_queue(Lane::Checking, Some(context.player()?.id))?;
    let bytes = (file.download)(MAX_FILE_BYTES).await.map_err(|error| match error {
        DownloadError::TooLarge => message!("upload-too-large", mebibytes = MAX_FILE_BYTES >> 20),
        DownloadError::ForeignHost => message!("upload-foreign-host"),
        DownloadError::Failed => message!("upload-not-fetched"),
    })?;
    let shown_name = format!("{name}.json");
    let check = move || {
        let checked = case::check(&bytes);
        let has_problems = checked.report.errors() + checked.report.warnings() > 0;
        let report = has_problems.then(|| checked.report.render(&shown_name, false));
        let passed = checked.case.filter(|_| checked.report.passes()).map(|case| {
            let (par, map) = (Par::of(&case), chart::whole(&case));
            let file = text_file::read(&bytes).ok();
            Passed { case: Arc::new(case), par, map, file }
        });
        Examined { passed, report }
    };
    Ok(place.wait().await?.run(check).await?)
}

fn with_report(screen: Screen, report: Option<String>, language: Language) -> Reply {
    let Some(text) = report else { return Reply::page(screen).private() };
    let warning = (!language.is_english()).then(|| say!(language, "upload-report-in-english"));
    let screen = screen.say(warning.unwrap_or_default());
    if text.len() <= EXCERPT_BYTES && text.matches('`').count() < EXCERPT_BYTES / 10 {
        return Reply::page(screen.code("", text)).private();
    }
    let mut length = 0;
    let problems = text.split_inclusive("\n\n").take_while(|problem| {
        length += problem.len() + problem.matches('`').count();
        length <= EXCERPT_BYTES
    });
    let screen = screen.code("", problems.collect::<String>());
    let screen = screen.say(say!(language, "upload-report-attached"));
    Reply::page(screen).private().with_document("report.txt", text)
}
