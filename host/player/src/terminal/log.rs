//! The player's own voice, on stderr. Whatever it quotes stays text, and repeats are counted.

use std::sync::{LazyLock, OnceLock};

use brinebox_core::log::Repeats;
use brinebox_core::text::printable_lines;
use parking_lot::Mutex;
use tracing::{Event, Level, Metadata, Subscriber};
use tracing_subscriber::layer::{Context, Layer, SubscriberExt};

static REPEATS: LazyLock<Mutex<Repeats>> = LazyLock::new(Mutex::default);
static REDIRECTION: OnceLock<Box<Say>> = OnceLock::new();

type Say = dyn Fn(&str) + Send + Sync;

pub fn install() {
    tracing::subscriber::set_global_default(tracing_subscriber::registry().with(Log))
        .expect("installed once");
}

/// For the game's process, which has no stderr.
pub(crate) fn redirect(say: impl Fn(&str) + Send + Sync + 'static) {
    REDIRECTION.get_or_init(|| Box::new(say));
}

/// Later lines are indented, so that no quoted text can pass for a message of its own.
pub fn say(message: &str) {
    if let Some(say) = REDIRECTION.get() {
        return say(message);
    }
    let text = printable_lines(message.trim_end()).replace('\n', "\n  ");
    super::stderr::write(format!("brinebox: {text}\n"));
}

/// Says how many messages were withheld.
pub fn summarize() {
    let summary = REPEATS.lock().summary();
    summary.iter().for_each(|message| say(message));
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
        let admitted = REPEATS.lock().admit(event);
        admitted.iter().for_each(|message| say(message));
    }
}
