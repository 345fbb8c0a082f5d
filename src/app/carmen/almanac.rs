//! /almanac.

use std::sync::Arc;

use super::catalog::Catalog;
use crate::app::command::{Command, CommandOption, HelpSection};
use crate::app::options::Options;
use crate::app::router::Router;
use crate::engine::mystery::Atlas;
use crate::session::{Context, Reply, RequestError, Result};
use crate::words::message;

pub(super) fn install(router: &mut Router, catalog: &Catalog) {
    let atlas = || Arc::clone(&catalog.atlas);
    let city = CommandOption::name("city", message!("command-almanac-city"), atlas(), suggest);
    router.commands.push(
        Command::new("almanac", message!("command-almanac"), atlas(), look_up)
            .option(city.required())
            .help(HelpSection::FindingACase, message!("help-almanac")),
    );
}

async fn look_up(atlas: &Arc<Atlas>, context: &mut Context, options: &Options) -> Result<Reply> {
    let page = atlas.almanac(options.text("city").unwrap_or_default(), context.request.language);
    Ok(Reply::page(page.map_err(RequestError::AgainstRules)?).private())
}

async fn suggest(atlas: &Arc<Atlas>, context: &mut Context, typed: &str) -> Result<Vec<String>> {
    Ok(atlas.suggest(typed, context.request.language))
}
