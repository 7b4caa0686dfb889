use std::cell::Cell;
use std::rc::Rc;
use std::time::Duration;

use brinebox_core::assets::packed::Loader;

use crate::browser::sleep;
use crate::tasks;

/// It doubles each time.
const FIRST_PAUSE: Duration = Duration::from_secs(3);
const LONGEST_PAUSE: Duration = Duration::from_secs(120);

/// Goes on storing the game for offline play after an outage.
pub struct Resumption {
    pause: Duration,
    is_pause_over: Option<Rc<Cell<bool>>>,
}

impl Resumption {
    pub fn new() -> Self {
        Self { pause: FIRST_PAUSE, is_pause_over: None }
    }

    /// For each time that the loader is idle.
    pub fn consider(&mut self, loader: &mut Loader) {
        if self.is_pause_over.take_if(|is_over| is_over.get()).is_some() {
            loader.resume_fill();
            self.pause = LONGEST_PAUSE.min(self.pause * 2);
            tasks::wake();
        } else if self.is_pause_over.is_none() && loader.is_fill_interrupted() {
            let (pause, is_over) = (self.pause, self.is_pause_over.insert(Rc::default()).clone());
            tasks::spawn(async move {
                sleep(pause).await;
                is_over.set(true);
                tasks::wake();
            });
        }
    }
}
