use std::io;
use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use super::{Event, Frame, Input, Surface, SurfaceOptions, poll_event};

/// A game for [`run`], which ticks it at a fixed rate whatever the display's.
///
/// ```
/// use std::{io, ops::ControlFlow};
///
/// use brinebox_sdk::{Frame, Game, Input, Key, Surface, SurfaceOptions};
///
/// struct Lamp {
///     pixel: [u32; 1],
///     ticks_left: u32,
/// }
///
/// impl Game for Lamp {
///     fn init(_: &Surface) -> io::Result<Self> {
///         Ok(Self { pixel: [0], ticks_left: Self::TICKS_PER_SECOND })
///     }
///
///     fn tick(&mut self, input: &Input) -> io::Result<ControlFlow<()>> {
///         self.pixel = [if input.is_down(Key::SPACE) { 0xffe080 } else { 0x202020 }];
///         self.ticks_left -= 1;
///         Ok(if self.ticks_left == 0 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) })
///     }
///
///     fn draw(&mut self, _blend: f32) -> Frame<'_> {
///         Frame::from_rgb(&self.pixel, [1, 1])
///     }
/// }
///
/// brinebox_sdk::run::<Lamp>(SurfaceOptions::default())?;
/// # io::Result::Ok(())
/// ```
pub trait Game: Sized {
    /// How often [`Self::tick`] is called.
    const TICKS_PER_SECOND: u32 = 60;

    /// Loads the game, once the surface is open.
    fn init(surface: &Surface) -> io::Result<Self>;

    /// Gets each event, before the ticks of its frame.
    fn event(&mut self, _event: Event, _surface: &Surface) -> io::Result<()> {
        Ok(())
    }

    /// Advances the game by one tick. `Break` ends the loop.
    fn tick(&mut self, input: &Input) -> io::Result<ControlFlow<()>>;

    /// Gives the frame to show. `blend`, from 0 to 1, is how much of the next tick has passed.
    fn draw(&mut self, blend: f32) -> Frame<'_>;

    /// Called after a quit event, a `Break` or an error: the place to save.
    fn exit(self) -> io::Result<()> {
        Ok(())
    }
}

/// Opens the surface, and runs a [`Game`] until it ends or is asked to quit.
pub fn run<G: Game>(options: SurfaceOptions) -> io::Result<()> {
    let surface = Surface::open(options)?;
    let mut game = G::init(&surface)?;
    let outcome = play(&mut game, &surface);
    outcome.and(game.exit())
}

fn play<G: Game>(game: &mut G, surface: &Surface) -> io::Result<()> {
    let tick = Duration::from_secs(1) / G::TICKS_PER_SECOND;
    // A longer stall is not made up for.
    let longest_step = tick + Duration::from_millis(100);
    // Half a tick ahead, so that jitter never moves a tick into the next frame when the rates match.
    let mut owed = tick + tick / 2;
    let mut before = Instant::now();
    loop {
        while let Some(event) = poll_event() {
            game.event(event, surface)?;
            if event == Event::Quit {
                return Ok(());
            }
        }
        while owed >= tick {
            owed -= tick;
            if game.tick(&Input::read())?.is_break() {
                return Ok(());
            }
        }
        surface.present(game.draw(owed.div_duration_f32(tick)))?;
        let now = Instant::now();
        owed += (now - before).min(longest_step);
        before = now;
    }
}
