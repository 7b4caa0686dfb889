//! A warning that a game can trigger without end is shown a few times, and then counted.

use std::collections::HashMap;
use std::fmt;

use tracing::Event;
use tracing::callsite::Identifier;
use tracing::field::{Field, Visit};

/// How often one message is shown, and how many messages from one place in the code.
const REPEATS: u64 = 3;
const VARIANTS: usize = 30;
/// In characters.
const MAX_MESSAGE: usize = 4000;

#[derive(Default)]
pub struct Repeats(HashMap<Identifier, Site>);

#[derive(Default)]
struct Site {
    shown: HashMap<String, u64>,
    withheld: u64,
    last_withheld: String,
}

#[derive(Default)]
struct MessageText(String);

impl Visit for MessageText {
    fn record_debug(&mut self, field: &Field, value: &dyn fmt::Debug) {
        if field.name() == "message" {
            self.0 = format!("{:.MAX_MESSAGE$}", format!("{value:?}"));
        }
    }

    // No message is one of these, and the code to print them is 9 KB of the browser player.
    fn record_f64(&mut self, _: &Field, _: f64) {}
    fn record_i128(&mut self, _: &Field, _: i128) {}
    fn record_u128(&mut self, _: &Field, _: u128) {}
}

impl Repeats {
    /// The event's message, unless it is to be withheld.
    pub fn admit(&mut self, event: &Event) -> Option<String> {
        let mut text = MessageText::default();
        event.record(&mut text);
        let message = text.0;
        let site = self.0.entry(event.metadata().callsite()).or_default();
        let times = site.shown.get(&message).copied();
        if times.map_or(site.shown.len() >= VARIANTS, |times| times >= REPEATS) {
            (site.withheld, site.last_withheld) = (site.withheld + 1, message);
            return None;
        }
        site.shown.insert(message.clone(), times.unwrap_or(0) + 1);
        Some(message)
    }

    /// Messages that say how many were withheld. Counting then starts again.
    pub fn summary(&mut self) -> Vec<String> {
        let sites = std::mem::take(&mut self.0).into_values().filter(|site| site.withheld > 0);
        sites
            .map(|site| format!("{} more like this: {}", site.withheld, site.last_withheld))
            .collect()
    }
}
