use std::cell::Cell;
use std::rc::Rc;

use brinebox_core::assets::packed::Loader;
use brinebox_core::assets::retry::fill_pause;

use crate::browser::sleep;
use crate::tasks;

/// Goes on storing the game for offline play after an outage.
#[derive(Default)]
pub struct Resumption {
    resumptions: u32,
    is_pause_over: Option<Rc<Cell<bool>>>,
}

impl Resumption {
    /// For each time that the loader is idle.
    pub fn consider(&mut self, loader: &mut Loader) {
        if self.is_pause_over.take_if(|is_over| is_over.get()).is_some() {
            loader.resume_fill();
            self.resumptions += 1;
            tasks::wake();
        } else if self.is_pause_over.is_none() && loader.is_fill_interrupted() {
            let pause = fill_pause(self.resumptions);
            let is_over = self.is_pause_over.insert(Rc::default()).clone();
            tasks::spawn(async move {
                sleep(pause).await;
                is_over.set(true);
                tasks::wake();
            });
        }
    }
}
