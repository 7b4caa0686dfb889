//! What the player has to say in the window.

use brinebox_core::GamePath;
use brinebox_core::assets::Progress;

use super::canvas::{Canvas, shortened, text_width};
use super::{ACCENT, BACKDROP, FAINT, TEXT, TRACK, mebibytes};

/// Shown until the game's first frame.
pub(crate) fn draw_splash(canvas: &mut Canvas, title: &str) {
    let [width, height] = canvas.size();
    canvas.clear(BACKDROP);
    canvas.centred_text(height / 2 - 36, &shortened(title, width - 16), ACCENT);
}

pub(crate) fn draw_progress(canvas: &mut Canvas, path: &GamePath, progress: &Progress) {
    let [width, height] = canvas.size();
    let bar = (width - 32).min(240);
    let [left, top] = [(width - bar) / 2, height / 2 - 14];
    canvas.panel([left - 10, top - 10], [bar + 20, 52]);
    canvas.centred_text(top, &shortened(&format!("Loading {}", path.name()), bar), TEXT);
    canvas.fill([left, top + 14], [bar, 4], TRACK);
    let stored = mebibytes(progress.stored);
    let amount = match progress.total {
        Some(total) => {
            let share = (progress.stored as f64 / total.max(1) as f64).min(1.0);
            canvas.fill([left, top + 14], [(share * f64::from(bar)) as i32, 4], ACCENT);
            format!("{stored:.1} of {:.1} MiB", mebibytes(total))
        }
        None if progress.stored == 0 => "Waiting for the server".into(),
        None => format!("{stored:.1} MiB"),
    };
    canvas.centred_text(top + 24, &amount, FAINT);
}

pub(crate) fn draw_hint(canvas: &mut Canvas, hint: &str) {
    let width = text_width(hint) + 16;
    canvas.panel([(canvas.size()[0] - width) / 2, 10], [width, 20]);
    canvas.centred_text(16, hint, TEXT);
}
