//! Settings: a flag overrides a variable, which overrides `.env`, which overrides the TOML file.
//!
//! A value is checked only when a command needs it, and an error says where it was given.

mod env_file;
mod flags;
mod setting;
mod sources;
mod token;
mod toml_file;
mod value;

use std::fmt::Display;
use std::net::{Ipv4Addr, SocketAddr};
use std::num::NonZeroU32;
use std::str::FromStr;

use reqwest::Url;
use tracing::level_filters::LevelFilter;

pub(super) use self::flags::Flags;
use self::setting::Setting;
use self::sources::Sources;
use self::value::{SettingError, SettingValue};
use crate::bot::{Failure, Setup, log};
use crate::discord::{Allowance, Shards, Substitute, Token};
use crate::games_folder::{GamesFolder, read_text};
use crate::store::Location;

const MAX_FILE_BYTES: usize = 64 << 10;
/// A system's whole list of authorities fits.
const MAX_AUTHORITIES_BYTES: usize = 1 << 20;
pub(super) const DEFAULT_CAPACITY: NonZeroU32 = NonZeroU32::new(2048).unwrap();

pub(super) struct Settings(Sources);

impl Settings {
    pub fn read(flags: Flags) -> Result<Self, Failure> {
        Sources::read(flags).map(Self)
    }

    pub fn token(&self) -> Result<Token, Failure> {
        token::find(&self.0)
    }

    pub fn substitute(&self) -> Result<Option<Substitute>, SettingError> {
        let substitute = self.parsed(setting::API_URL)?.map(|WebUrl(url)| Substitute::new(url));
        let Some(file) = self.0.get(setting::API_CA)? else { return Ok(substitute) };
        let origin = &file.origin;
        let substitute = substitute.ok_or_else(|| origin.wrong("it needs DISCORD_API_URL too"))?;
        let pem = read_text(&file.path()?, &file.text, MAX_AUTHORITIES_BYTES);
        let pem = pem.map_err(|error| origin.wrong(error))?;
        substitute.trusting(pem.as_bytes()).map(Some).map_err(|error| origin.wrong(error))
    }

    pub fn games(&self) -> Result<GamesFolder, SettingError> {
        let Some(value) = self.0.get(setting::GAMES_DIR)? else {
            return Ok(GamesFolder::default());
        };
        GamesFolder::new(Some(value.path()?)).map_err(|error| value.origin.wrong(error))
    }

    pub fn database(&self) -> Result<Location, Failure> {
        self.0.insist_on_env_file(&[setting::DATABASE_URL])?;
        let Some(url) = self.0.get(setting::DATABASE_URL)? else { return Ok(Location::default()) };
        let given = |value: SettingValue| (value.text, value.origin.to_string());
        let variables = |name| {
            let value = self.0.variable(name).map_err(|error| error.to_string())?;
            // A password may really begin with a space or a quote.
            let value =
                if name == "PGPASSWORD" { value } else { value.and_then(SettingValue::tidied) };
            Ok(value.map(given))
        };
        Ok(Location::parse(given(url), &variables, value::to_path)?)
    }

    /// Starts the log, and warns there of settings that were passed over.
    pub fn start_log(&self) -> Result<(), SettingError> {
        log::start(
            self.parsed(setting::LOG_FORMAT)?.unwrap_or_default(),
            self.parsed(setting::LOG_LEVEL)?.map_or(LevelFilter::INFO, |Level(level)| level),
        );
        self.0.warnings().iter().for_each(|warning| tracing::warn!("{warning}"));
        Ok(())
    }

    pub fn shards(&self) -> Result<Option<Shards>, SettingError> {
        self.parsed(setting::SHARDS)
    }

    pub fn allowance(&self) -> Result<Allowance, SettingError> {
        Ok(Allowance {
            capacity: self.count(setting::CAPACITY, DEFAULT_CAPACITY.get())?,
            burst: self.count(setting::FLOOD_BURST, 100)?,
            rate: self.count(setting::FLOOD_RATE, 10)?,
        })
    }

    pub fn monitor(&self) -> Result<Option<SocketAddr>, SettingError> {
        Ok(self.parsed(setting::METRICS)?.map(|Listen(address)| address))
    }

    pub fn bot(&self) -> Result<Setup, Failure> {
        Ok(Setup {
            token: self.token()?,
            substitute: self.substitute()?,
            database: self.database()?,
            games: self.games()?,
            shards: self.shards()?,
            allowance: self.allowance()?,
            monitor: self.monitor()?,
        })
    }

    fn parsed<T: FromStr<Err: Display>>(
        &self,
        setting: Setting,
    ) -> Result<Option<T>, SettingError> {
        self.0.get(setting)?.map(|value| value.parse()).transpose()
    }

    fn count(&self, setting: Setting, default: u32) -> Result<NonZeroU32, SettingError> {
        let default = NonZeroU32::new(default).unwrap_or(NonZeroU32::MIN);
        Ok(self.parsed(setting)?.map_or(default, |PositiveCount(count)| count))
    }
}

struct PositiveCount(NonZeroU32);

impl FromStr for PositiveCount {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        text.parse().map(Self).or(Err("it must be a whole number of at least 1, in digits alone"))
    }
}

struct Level(LevelFilter);

impl FromStr for Level {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        text.parse().map(Self).or(Err("it must be error, warn or info"))
    }
}

struct WebUrl(Url);

impl FromStr for WebUrl {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let url = Url::parse(text).ok().filter(|url| matches!(url.scheme(), "http" | "https"));
        url.map(Self).ok_or("it must be a web address, such as http://127.0.0.1:3000")
    }
}

struct Listen(SocketAddr);

impl FromStr for Listen {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let port = text.strip_prefix("localhost:").unwrap_or(text).parse::<u16>();
        let address = port.map(|port| (Ipv4Addr::LOCALHOST, port).into()).or_else(|_| text.parse());
        address.map(Self).or(Err("give a port, or an address and port such as 0.0.0.0:9100"))
    }
}
