//! The player's own voice, which goes to the page as a third stream of output.

use brinebox_core::log::Repeats;
use brinebox_core::text::printable_lines;
use parking_lot::Mutex;
use tracing::span::{Attributes, Id, Record};
use tracing::{Event, Level, Metadata, Subscriber};

use crate::page::{self, Ending, PageUpdate};

static REPEATS: Mutex<Option<Repeats>> = Mutex::new(None);

pub fn install() {
    tracing::subscriber::set_global_default(Log).expect("installed once");
    std::panic::set_hook(Box::new(|panic| {
        page::tell(PageUpdate::Ended(Ending::Crash(format!("the player {panic}"))));
    }));
}

/// Says how many messages were withheld.
pub fn summarize() {
    REPEATS.lock().get_or_insert_default().summary().iter().for_each(|message| say(message));
}

fn say(message: &str) {
    page::tell(PageUpdate::Output { stream: "player", text: &printable_lines(message) });
}

struct Log;

impl Subscriber for Log {
    fn enabled(&self, metadata: &Metadata) -> bool {
        metadata.is_event() && *metadata.level() <= Level::INFO
    }

    fn event(&self, event: &Event) {
        if let Some(message) = REPEATS.lock().get_or_insert_default().admit(event) {
            say(&message);
        }
    }

    fn new_span(&self, _: &Attributes) -> Id {
        Id::from_u64(1)
    }

    fn record(&self, _: &Id, _: &Record) {}

    fn record_follows_from(&self, _: &Id, _: &Id) {}

    fn enter(&self, _: &Id) {}

    fn exit(&self, _: &Id) {}
}
