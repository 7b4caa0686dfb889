//! The player's own voice, on stderr. Whatever it quotes stays text, and repeats are counted.

use std::collections::HashMap;
use std::fmt;
use std::sync::LazyLock;

use brinebox_core::text::printable_lines;
use parking_lot::Mutex;
use tracing::callsite::Identifier;
use tracing::field::Field;
use tracing::{Event, Level, Metadata, Subscriber};
use tracing_subscriber::layer::{Context, Layer, SubscriberExt};

/// How often one message is shown, and how many messages from one place in the code.
const REPEATS: u64 = 3;
const VARIANTS: usize = 30;
/// In characters.
const MAX_MESSAGE: usize = 4000;

#[derive(Default)]
struct Site {
    shown: HashMap<String, u64>,
    withheld: u64,
    last_withheld: String,
}

static SITES: LazyLock<Mutex<HashMap<Identifier, Site>>> = LazyLock::new(Mutex::default);

pub fn install() {
    tracing::subscriber::set_global_default(tracing_subscriber::registry().with(Log))
        .expect("installed once");
}

/// Later lines are indented, so that no quoted text can pass for a message of its own.
pub fn say(message: &str) {
    let text = printable_lines(message.trim_end()).replace('\n', "\n  ");
    crate::stderr::write(format!("brinebox: {text}\n"));
}

/// Says how many messages were withheld.
pub fn summarize() {
    let sites = std::mem::take(&mut *SITES.lock());
    for site in sites.values().filter(|site| site.withheld > 0) {
        say(&format!("{} more like this: {}", site.withheld, site.last_withheld));
    }
}

struct Log;

impl<S: Subscriber> Layer<S> for Log {
    fn enabled(&self, metadata: &Metadata, _: Context<S>) -> bool {
        metadata.is_event()
            && *metadata.level() <= Level::INFO
            && metadata.target().starts_with("brinebox")
    }

    fn max_level_hint(&self) -> Option<tracing::metadata::LevelFilter> {
        Some(Level::INFO.into())
    }

    fn on_event(&self, event: &Event, _: Context<S>) {
        let mut message = String::new();
        event.record(&mut |field: &Field, value: &dyn fmt::Debug| {
            if field.name() == "message" {
                message = format!("{:.MAX_MESSAGE$}", format!("{value:?}"));
            }
        });
        let mut sites = SITES.lock();
        let site = sites.entry(event.metadata().callsite()).or_default();
        let times = site.shown.get(&message).copied();
        if times.map_or(site.shown.len() >= VARIANTS, |times| times >= REPEATS) {
            (site.withheld, site.last_withheld) = (site.withheld + 1, message);
            return;
        }
        site.shown.insert(message.clone(), times.unwrap_or(0) + 1);
        drop(sites);
        say(&message);
    }
}
