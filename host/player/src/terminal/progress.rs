//! The one progress bar, on a terminal. Anything else written there clears it first.

use brinebox_core::text::printable;
use indicatif::{ProgressBar, ProgressStyle};
use parking_lot::Mutex;

static BAR: Mutex<Option<(String, bool, ProgressBar)>> = Mutex::new(None);

pub fn show(name: &str, bytes: u64, total: Option<u64>) {
    let mut current = BAR.lock();
    if let Some((_, _, old)) =
        current.take_if(|(shown, sized, _)| shown != name || *sized != total.is_some())
    {
        old.finish_and_clear();
    }
    let (_, _, bar) = current.get_or_insert_with(|| {
        let template = match total {
            Some(_) => "{msg:30!} {wide_bar} {bytes}/{total_bytes} {bytes_per_sec}",
            None => "{msg:30!} {spinner} {bytes}",
        };
        let style = ProgressStyle::with_template(template).expect("the template is valid");
        let bar =
            ProgressBar::no_length().with_style(style).with_message(printable(name).into_owned());
        (name.into(), total.is_some(), bar.with_position(bytes))
    });
    bar.set_length(total.unwrap_or(bytes));
    bar.set_position(bytes);
}

pub fn clear() {
    if let Some((_, _, bar)) = BAR.lock().take() {
        bar.finish_and_clear();
    }
}
