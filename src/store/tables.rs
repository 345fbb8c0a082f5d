//! The list of tables. `carmen import`, /forget-me and /my-data all go by it.

pub(super) struct Table {
    pub name: &'static str,
    /// The column that says which player a row is about.
    pub player: Option<&'static str>,
}

/// Every table, each after those that it refers to.
pub(super) const TABLES: &[Table] = &[
    Table::impersonal("cases"),
    Table { name: "saves", player: Some("owner") },
    Table { name: "damaged_saves", player: Some("owner") },
    Table::impersonal("dailies"),
    Table::personal("focus"),
    Table::personal("seats"),
    Table::personal("members"),
    Table::personal("results"),
    Table::personal("scores"),
    Table::personal("standings"),
    Table::personal("activity"),
    Table::impersonal("games_begun"),
    Table::personal("recent_cases"),
    Table::personal("due_posts"),
    Table::impersonal("post_pace"),
    Table::impersonal("servers"),
    Table::impersonal("server_games"),
    Table::personal("season_winners"),
    Table::personal("removals"),
    // A block outlasts /forget-me, or it would block no one.
    Table { name: "blocks", player: None },
    Table::impersonal("change_counts"),
    Table::impersonal("contests"),
    Table::personal("entrants"),
    Table::personal("case_results"),
    Table { name: "languages", player: Some("id") },
];

impl Table {
    /// Each row is about the player in its `player` column, who can read it and delete it.
    const fn personal(name: &'static str) -> Self {
        Self { name, player: Some("player") }
    }

    /// No row holds a player's id or name.
    const fn impersonal(name: &'static str) -> Self {
        Self { name, player: None }
    }
}

pub(super) fn names() -> impl Iterator<Item = &'static str> {
    TABLES.iter().map(|table| table.name)
}

/// The name of each table that is about players, with the column that names them.
pub(super) fn about_players() -> impl DoubleEndedIterator<Item = (&'static str, &'static str)> {
    TABLES.iter().filter_map(|table| Some((table.name, table.player?)))
}
