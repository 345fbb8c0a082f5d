//! What each top-level module may import.

use std::collections::BTreeSet;

use super::imports::{self, Import, Target};
use super::source::Crate;

/// A top-level module, and the modules and items outside it that it may import.
type Row = (&'static str, &'static str);

/// The layers, from the top. Test code may also import anything in its own layer or below.
const LAYERS: &[&[Row]] = &[
    &[(
        "cli",
        "api bot discord app session games_folder picture engine store clock ids words screen data",
    )],
    &[("bot", "discord app session games_folder blocking metrics store clock ids words")],
    &[(
        "discord",
        "app session games_folder picture blocking metrics engine store clock ids words screen data",
    )],
    &[
        ("app", "session games_folder blocking metrics engine store clock ids words screen data"),
        ("api", "engine words screen"),
    ],
    &[(
        "session",
        "blocking metrics engine::game engine::driver engine::day store clock ids \
         words::Language words::language::Language words::Languages words::languages::Languages \
         words::Message words::message screen",
    )],
    &[
        ("games_folder", "engine words data"),
        ("picture", "words screen"),
        ("blocking", "metrics ids"),
    ],
    &[
        ("engine", "words screen data"),
        ("store", "clock ids"),
        ("clock", "engine::day"),
        ("ids", ""),
        ("metrics", ""),
    ],
    &[("words", "screen data")],
    &[("screen", ""), ("data", "")],
];

/// The modules whose tests may import no more than the modules themselves.
const STRICT_IN_TESTS: [&str; 2] = ["engine", "store"];

const OUTSIDE_WORLD: &str = "std::fs std::env std::net std::time std::* tempfile tokio getrandom";

pub fn forbidden_imports(source: &Crate) -> Vec<String> {
    let top_level = source.modules.keys().filter(|path| path.len() == 1);
    let unlisted = top_level.filter(|path| row(&path[0]).is_none());
    let unlisted = unlisted.map(|path| format!("{} is not in the table of layers", path[0]));
    unlisted.chain(faults(source, |import| !is_allowed(import))).collect()
}

pub fn forbidden_libraries(source: &Crate) -> Vec<String> {
    faults(source, |Import { from, target, .. }| {
        let is_in = |module: &str| from.first().is_some_and(|first| first == module);
        matches!(target, Target::Library(_))
            && (is_in("engine") && is_among(target, OUTSIDE_WORLD)
                || !is_in("discord") && is_among(target, "serenity"))
    })
}

fn faults(source: &Crate, is_fault: impl Fn(&Import) -> bool) -> Vec<String> {
    let faults = imports::of(source).into_iter().filter(is_fault);
    let lines =
        faults.map(|import| format!("{} may not use {}", import.file, import.target.name()));
    Vec::from_iter(BTreeSet::from_iter(lines))
}

/// How many layers are above `module`, and what it may import.
fn row(module: &str) -> Option<(usize, &'static str)> {
    LAYERS.iter().enumerate().find_map(|(depth, layer)| {
        layer.iter().find(|(name, _)| *name == module).map(|(_, allowed)| (depth, *allowed))
    })
}

fn is_allowed(import: &Import) -> bool {
    let to = import.target.module().and_then(|module| module.first());
    let (Some(from), Some(to)) = (import.from.first(), to) else { return true };
    let (Some((depth, allowed)), Some((target_depth, _))) = (row(from), row(to)) else {
        // A module that is not in the table is reported once, by name.
        return true;
    };
    let may_look_down = import.is_test && !STRICT_IN_TESTS.contains(&from.as_str());
    from == to || is_among(&import.target, allowed) || may_look_down && target_depth >= depth
}

/// Whether `target` is one of the space-separated `paths`, or inside one.
fn is_among(target: &Target, paths: &str) -> bool {
    let name = target.name() + "::";
    paths.split_whitespace().any(|path| name.starts_with(&format!("{path}::")))
}
