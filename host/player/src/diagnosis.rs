//! `brinebox doctor GAME`: the steps of a run, up to where the game would start.

use brinebox_desktop::Desktop;

use crate::start_up::{Compilation, StartUp};
use crate::{Error, GameOptions};

/// A player that is confined, and has yet to load the game.
pub struct Diagnosis<'a> {
    options: &'a GameOptions,
    start_up: StartUp,
}

impl<'a> Diagnosis<'a> {
    /// There must be no other thread yet.
    pub fn confine(options: &'a GameOptions) -> Result<Self, Error> {
        Ok(Self { options, start_up: StartUp::confine(options)? })
    }

    /// What the game uses, or why it cannot run here.
    pub fn finish(self) -> Result<Vec<String>, Error> {
        let Self { options, start_up } = self;
        let game = start_up.load(Compilation::Whole, &|_| Ok(()))?;
        let (needs, info) = (game.needs(), game.info);
        if needs.video && !options.headless {
            Desktop::connect()?;
        }
        let calls = |prefix| info.calls.iter().any(|name| name.starts_with(prefix));
        let features = [
            (needs.video, "a window"),
            (needs.input, "input"),
            (calls("audio_"), "sound"),
            (calls("fetch_") || calls("socket_"), "the network"),
            (info.threaded, "threads"),
        ];
        let used =
            features.into_iter().filter(|(is_used, _)| *is_used).map(|(_, name)| name.into());
        // Only running the game can tell whether it would do without.
        let gl = calls("gl_open").then(|| match brinebox_gpu::examine_driver(&options.limits) {
            Ok(_) => "OpenGL".into(),
            Err(reason) => format!("OpenGL if it can get it, but {reason}"),
        });
        Ok(used.chain(gl).collect())
    }
}
