//! The gpu process. It is walled in before it loads the driver, so the driver's threads are too.

use std::collections::HashMap;
use std::path::PathBuf;
use std::process::exit;
use std::rc::Rc;
use std::sync::atomic::Ordering::Relaxed;
use std::{env, io};

use brinebox_core::gl::{ContextSettings, MAX_CONTEXTS};
use brinebox_core::media::PixelFormat;
use brinebox_gl::decoder::{Ledger, Lost, Settings};
use brinebox_sandbox::channel::{Message, MessageLimits};
use brinebox_sandbox::confinement::{self, Grants, Role};
use brinebox_sandbox::frames::{FrameShape, FrameWriter};
use brinebox_sandbox::{Channel, OwnedHandle, SharedMemory, child};

use crate::driver::{self, Driver, bundled_library};
use crate::protocol::{Answer, FROM_GAME, IS_BUSY, NO_CARD, PROGRESS, Request, Setup, Then, Work};
use crate::{Context, ring, shader_cache};

/// The hidden subcommand that runs [`serve`].
pub const SUBCOMMAND: &str = "__gpu";

const DRIVER_SETTINGS: [(&str, &str); 5] = [
    // Later versions' rules are looser than WebGL 2's.
    ("MESA_GLES_VERSION_OVERRIDE", "3.0"),
    // A shader's variables, and a card's memory, start as zeros.
    ("glsl_zero_init", "true"),
    ("radeonsi_zerovram", "true"),
    // This process is already the thread that these would add.
    ("mesa_glthread", "false"),
    ("__GL_THREADED_OPTIMIZATIONS", "0"),
];

const SOFTWARE_RENDERERS: [&str; 4] = ["llvmpipe", "softpipe", "SwiftShader", "Basic Render"];

/// Serves one game until its process goes, and exits.
pub fn serve() -> ! {
    let Ok((mut service, game)) = enter() else { exit(1) };
    let (answers, mut requests) = game.split(FROM_GAME);
    let mut body = Vec::new();
    while let Ok(Message { head, .. }) = requests.receive::<Request>() {
        body.clear();
        service.pulse.word(PROGRESS).fetch_add(1, Relaxed);
        service.pulse.word(IS_BUSY).store(1, Relaxed);
        let loss = service.work(&head, &mut body).err().map(|Lost(reason)| reason);
        let lost = loss.as_ref().and_then(|_| service.contexts.remove(&head.context));
        // Ending makes it count among the few failures that a game is allowed.
        let is_last = lost.is_some_and(|context| context.was_reset);
        service.pulse.word(IS_BUSY).store(0, Relaxed);
        let answer = Answer { loss, is_over_budget: service.ledger.has_refused(), is_last };
        if answers.send_with(&answer, &body, &[]).is_err() || is_last {
            break;
        }
    }
    exit(0)
}

/// Waits for the player's word, and gives up everything else. The process must have no other thread.
fn enter() -> io::Result<(Service, Channel)> {
    let player = child::join_player(c"brinebox-gpu")?;
    let Message { head: setup, handles, .. } =
        player.split(MessageLimits::NONE).1.receive::<Setup>().map_err(io::Error::other)?;
    let [game, commands, frames, pulse]: [OwnedHandle; 4] =
        handles.try_into().or(Err(io::ErrorKind::InvalidInput))?;
    let cache = setup.shader_cache.map(PathBuf::from);
    let settings = DRIVER_SETTINGS.map(|(name, value)| (name, value.into()));
    for (name, value) in settings.into_iter().chain(shader_cache::settings(cache.as_deref())) {
        // SAFETY: there is no other thread.
        unsafe { env::set_var(name, value) };
    }
    let service = Service {
        commands: SharedMemory::map(commands)?,
        frames: FrameWriter::new(frames)?,
        pulse: SharedMemory::map(pulse)?,
        bundled: bundled_library(),
        driver: None,
        ledger: Ledger::new(setup.budget_bytes),
        max_side: setup.max_side,
        contexts: HashMap::new(),
        batch: Vec::new(),
    };
    confinement::limit_memory(setup.memory_bytes);
    let grants = Grants { readable: Vec::new(), writable: Vec::from_iter(cache) };
    confinement::confine(Role::Gpu, &grants);
    Ok((service, game.into()))
}

struct Service {
    commands: SharedMemory,
    frames: FrameWriter,
    pulse: SharedMemory,
    bundled: Option<PathBuf>,
    driver: Option<Rc<dyn Driver>>,
    ledger: Rc<Ledger>,
    max_side: u32,
    contexts: HashMap<u32, Context>,
    /// Our own copy: the game can change the shared one after it is checked.
    batch: Vec<u8>,
}

fn forged() -> Lost {
    Lost("the game's process made a request that no game can".into())
}

impl Service {
    fn work(
        &mut self,
        &Request { context, work }: &Request,
        body: &mut Vec<u8>,
    ) -> Result<(), Lost> {
        match work {
            Work::Open(settings) => {
                self.open(context, settings).map(|name| body.extend(name.bytes()))
            }
            Work::Run { start, length, then } => self.run(context, start, length, then, body),
            Work::Close => {
                self.contexts.remove(&context);
                Ok(())
            }
        }
    }

    fn open(&mut self, number: u32, settings: ContextSettings) -> Result<String, Lost> {
        if self.contexts.len() >= MAX_CONTEXTS {
            return Err(forged());
        }
        let driver = match &self.driver {
            Some(driver) => driver,
            None => self.driver.insert(driver::load(self.bundled.clone())?),
        };
        let ContextSettings { size, alpha, depth, stencil, antialias, hardware_only, .. } =
            settings;
        let (size, max_side) = ([size.width, size.height], self.max_side);
        let settings = Settings { size, max_side, alpha, depth, stencil, antialias };
        let mut context = Context::new(driver, settings, &self.ledger)?;
        let name = context.with(|decoder| Ok(decoder.renderer()))?;
        if hardware_only && SOFTWARE_RENDERERS.iter().any(|it| name.contains(it)) {
            return Err(Lost(NO_CARD.into()));
        }
        self.contexts.insert(number, context);
        Ok(name)
    }

    fn run(
        &mut self,
        number: u32,
        start: u32,
        length: u32,
        then: Then,
        reply: &mut Vec<u8>,
    ) -> Result<(), Lost> {
        let is_inside = ring::may_hold_batch(start, length);
        let context = self.contexts.get_mut(&number).filter(|_| is_inside).ok_or_else(forged)?;
        self.batch.resize(length as usize, 0);
        self.commands.read(start as usize, &mut self.batch);
        context.with(|decoder| {
            decoder.run(&self.batch, then == Then::Reply, self.pulse.word(PROGRESS))?;
            if then == Then::Show {
                let [width, height] = decoder.size();
                let shape = FrameShape { width, height, format: PixelFormat::Rgba as u32 };
                self.frames.publish(shape, |pixels| decoder.read_frame(pixels))?;
            }
            if then != Then::Nothing {
                decoder.take_reply(reply);
            }
            Ok(())
        })
    }
}
