//! Prints the events that are waiting, and then the next one to come.

use brinebox_sdk::{poll_event, wait_event};

fn main() {
    println!("{:?}", std::iter::from_fn(poll_event).collect::<Vec<_>>());
    println!("{:?}", wait_event(None));
}
