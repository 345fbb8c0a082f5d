//! What the bot counts, in Prometheus's text format.

use std::fmt::Write;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

#[derive(Clone, Copy)]
pub(crate) enum Count {
    Moves,
    Redeliveries,
    Flooded,
    Busy,
    QueueFull,
    Retries,
    RateLimits,
    Reconnects,
    SessionStarts,
    Unanswered,
    StoreErrors,
    DamagedSaves,
    Crashes,
    PicturesDrawn,
    Posts,
    PostFailures,
    PostRefusals,
}

const COUNTERS: [(Count, &str, &str); 17] = [
    (Count::Moves, "moves", "Moves made and stored"),
    (Count::Redeliveries, "redeliveries", "Interactions that Discord sent again"),
    (Count::Flooded, "flooded", "Interactions refused for exceeding a player's allowance"),
    (Count::Busy, "busy", "Interactions refused because the bot was at capacity"),
    (Count::QueueFull, "queue_full", "Pictures, checks and hints that found their queue full"),
    (Count::Retries, "discord_retries", "Requests to Discord that were tried again"),
    (Count::RateLimits, "discord_rate_limits", "Requests that Discord answered with 429"),
    (Count::Reconnects, "gateway_reconnects", "Gateway connections that were lost or never made"),
    (Count::SessionStarts, "gateway_session_starts", "Sessions started, of Discord's daily limit"),
    (Count::Unanswered, "unanswered", "Interactions whose answer never reached Discord"),
    (Count::StoreErrors, "store_errors", "Interactions that the database failed"),
    (Count::DamagedSaves, "damaged_saves", "Saves that were set aside"),
    (Count::Crashes, "crashes", "Interactions that ended in an internal error"),
    (Count::PicturesDrawn, "pictures_drawn", "Pictures that were drawn, and not found in memory"),
    (Count::Posts, "posts", "Messages that the bot sent or edited by itself"),
    (Count::PostFailures, "post_failures", "Attempts at such a message that failed"),
    (Count::PostRefusals, "post_refusals", "Such messages that Discord refused for good"),
];

/// Upper bounds in seconds.
const BUCKETS: [f64; 9] = [0.005, 0.025, 0.1, 0.25, 0.5, 1.5, 3.0, 10.0, f64::INFINITY];

static COUNTS: [AtomicU64; COUNTERS.len()] = [const { AtomicU64::new(0) }; COUNTERS.len()];
static ANSWERS: [AtomicU64; BUCKETS.len()] = [const { AtomicU64::new(0) }; BUCKETS.len()];
static ANSWER_MICROS: AtomicU64 = AtomicU64::new(0);

/// A figure that is read when it is asked for.
pub(crate) struct Gauge {
    name: &'static str,
    help: &'static str,
    /// Each value with its labels, as they are written after the name.
    samples: Vec<(String, String)>,
}

impl Gauge {
    pub fn new(name: &'static str, help: &'static str, value: impl ToString) -> Self {
        Self { name, help, samples: vec![(String::new(), value.to_string())] }
    }

    pub fn by_kind(name: &'static str, help: &'static str, values: &[(String, u64)]) -> Self {
        let samples = values.iter().map(|(kind, value)| {
            let kind = kind.replace('\\', r"\\").replace('"', r#"\""#).replace('\n', r"\n");
            (format!("{{kind=\"{kind}\"}}"), value.to_string())
        });
        Self { name, help, samples: samples.collect() }
    }
}

pub(crate) fn count(what: Count) {
    COUNTS[what as usize].fetch_add(1, Relaxed);
}

pub(crate) fn answered(took: Duration) {
    ANSWERS[BUCKETS.partition_point(|&bound| bound < took.as_secs_f64())].fetch_add(1, Relaxed);
    ANSWER_MICROS.fetch_add(u64::try_from(took.as_micros()).unwrap_or_default(), Relaxed);
}

pub(crate) fn render(gauges: &[Gauge]) -> String {
    let mut page = String::new();
    let mut family = |name: &str, kind: &str, help: &str, samples: &[(String, String)]| {
        let _ = writeln!(page, "# HELP carmen_{name} {help}.\n# TYPE carmen_{name} {kind}");
        for (suffix, value) in samples {
            let _ = writeln!(page, "carmen_{name}{suffix} {value}");
        }
    };
    for (what, name, help) in COUNTERS {
        let value = COUNTS[what as usize].load(Relaxed).to_string();
        family(&format!("{name}_total"), "counter", help, &[(String::new(), value)]);
    }
    for Gauge { name, help, samples } in gauges {
        family(name, "gauge", help, samples);
    }
    family(
        "answer_seconds",
        "histogram",
        "Time from an interaction to the end of its answer",
        &histogram(),
    );
    page
}

fn histogram() -> Vec<(String, String)> {
    let (mut samples, mut total) = (Vec::new(), 0);
    for (bound, answers) in BUCKETS.iter().zip(&ANSWERS) {
        total += answers.load(Relaxed);
        let bound = if bound.is_finite() { bound.to_string() } else { "+Inf".into() };
        samples.push((format!("_bucket{{le=\"{bound}\"}}"), total.to_string()));
    }
    let seconds = Duration::from_micros(ANSWER_MICROS.load(Relaxed)).as_secs_f64();
    samples.extend([("_sum".into(), seconds.to_string()), ("_count".into(), total.to_string())]);
    samples
}
