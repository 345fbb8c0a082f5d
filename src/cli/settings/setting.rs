//! The list of settings, from which the flags, the variables and the TOML keys all come.

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Setting {
    /// The flag, and the key in the TOML file.
    pub name: &'static str,
    pub variable: &'static str,
    pub value_name: &'static str,
    pub help: &'static str,
}

pub(super) const CONFIG: Setting = Setting {
    name: "config",
    variable: "CARMEN_CONFIG",
    value_name: "FILE",
    help: "A TOML file of settings [default: carmen.toml, if there is one]",
};
pub(super) const TOKEN: Setting = Setting {
    name: "discord-token",
    variable: "DISCORD_TOKEN",
    value_name: "TOKEN",
    help: "The bot's token. Other users of this machine can see a flag, so prefer the variable",
};
pub(super) const TOKEN_FILE: Setting = Setting {
    name: "discord-token-file",
    variable: "DISCORD_TOKEN_FILE",
    value_name: "FILE",
    help: "A file that holds the token",
};
pub(super) const DATABASE_URL: Setting = Setting {
    name: "database-url",
    variable: "DATABASE_URL",
    value_name: "URL",
    help: "sqlite://PATH or postgres://… [default: sqlite://carmen.db]",
};
pub(super) const GAMES_DIR: Setting = Setting {
    name: "games-dir",
    variable: "CARMEN_GAMES_DIR",
    value_name: "DIR",
    help: "A folder laid out like games/, whose files add to or replace the built-in ones",
};
pub(super) const API_URL: Setting = Setting {
    name: "discord-api-url",
    variable: "DISCORD_API_URL",
    value_name: "URL",
    help: "A REST proxy or stand-in to use in Discord's place",
};
pub(super) const API_CA: Setting = Setting {
    name: "discord-api-ca",
    variable: "DISCORD_API_CA",
    value_name: "FILE",
    help: "A PEM file of authorities to trust for that proxy or stand-in",
};
pub(super) const SHARDS: Setting = Setting {
    name: "shards",
    variable: "CARMEN_SHARDS",
    value_name: "FIRST-LAST/TOTAL",
    help: "Run only a share of the shards, as in 0-3/8 [default: all that Discord recommends]",
};
pub(super) const METRICS: Setting = Setting {
    name: "metrics",
    variable: "CARMEN_METRICS",
    value_name: "PORT",
    help: "Serve /healthz and /metrics on this loopback port, or at this ADDRESS:PORT",
};
pub(super) const LOG_FORMAT: Setting = Setting {
    name: "log-format",
    variable: "CARMEN_LOG_FORMAT",
    value_name: "FORMAT",
    help: "text or json [default: text]",
};
pub(super) const LOG_LEVEL: Setting = Setting {
    name: "log-level",
    variable: "CARMEN_LOG_LEVEL",
    value_name: "LEVEL",
    help: "error, warn or info [default: info]",
};
pub(super) const CAPACITY: Setting = Setting {
    name: "capacity",
    variable: "CARMEN_CAPACITY",
    value_name: "N",
    help: "How many interactions to work on at once before answering \"busy\" [default: 2048]",
};
pub(super) const FLOOD_BURST: Setting = Setting {
    name: "flood-burst",
    variable: "CARMEN_FLOOD_BURST",
    value_name: "N",
    help: "How many interactions one player may send at once [default: 100]",
};
pub(super) const FLOOD_RATE: Setting = Setting {
    name: "flood-rate",
    variable: "CARMEN_FLOOD_RATE",
    value_name: "N",
    help: "How many a second one player may send after that [default: 10]",
};

pub(super) const ALL: [Setting; 14] = [
    CONFIG,
    TOKEN,
    TOKEN_FILE,
    DATABASE_URL,
    GAMES_DIR,
    API_URL,
    API_CA,
    SHARDS,
    METRICS,
    LOG_FORMAT,
    LOG_LEVEL,
    CAPACITY,
    FLOOD_BURST,
    FLOOD_RATE,
];

/// A shorter name for [`TOKEN`], as a flag or a key.
pub(super) const TOKEN_ALIAS: &str = "token";

impl Setting {
    /// The setting whose name or variable `typed` is a slip for.
    pub fn resembling(typed: &str) -> Option<Self> {
        let (name, variable) = (typed.to_lowercase(), typed.to_uppercase());
        ALL.into_iter().find(|setting| {
            strsim::osa_distance(&name, setting.name) <= 2
                || strsim::osa_distance(&variable, setting.variable) <= 2
        })
    }
}
