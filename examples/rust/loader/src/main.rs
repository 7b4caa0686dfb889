//! Workers fetch and decode tiles and hand them to the main thread, which never stops drawing.
//! Serve it slowly to watch: `brinebox serve target/games/loader --latency 500ms`.
//!
//! With `--exit` it leaves once all are loaded.

mod tile;

use std::cell::RefCell;
use std::time::{Duration, Instant};
use std::{io, iter, thread};

use brinebox_sdk::{Event, Frame, Pacing, Surface, SurfaceOptions, files, main_thread, poll_event};
use tile::SIDE;

const COLUMNS: usize = 4;
const TILES: usize = 12;
const WORKERS: usize = 3;
const WIDTH: usize = COLUMNS * SIDE;
const HEIGHT: usize = TILES / COLUMNS * SIDE;
const SIZE: [u32; 2] = [WIDTH as u32, HEIGHT as u32];

thread_local! {
    /// Only the main thread's is used, so it needs no lock.
    static LOADED: RefCell<[Option<Vec<u32>>; TILES]> = RefCell::default();
}

fn load(index: usize) -> io::Result<()> {
    let pixels = tile::decode(&files::read_to_string(format!("assets/{:02}.julia", index + 1))?)?;
    main_thread::post(move || LOADED.with_borrow_mut(|loaded| loaded[index] = Some(pixels)))
}

fn draw(canvas: &mut [u32], frame: usize) {
    LOADED.with_borrow(|loaded| {
        for (index, pixel) in canvas.iter_mut().enumerate() {
            let (x, y) = (index % WIDTH, index / WIDTH);
            *pixel = match &loaded[y / SIDE * COLUMNS + x / SIDE] {
                Some(tile) => tile[y % SIDE * SIDE + x % SIDE],
                None if (x + y + frame) % 32 < 16 => 0x1b2430,
                None => 0x141b24,
            };
        }
    });
}

fn main() -> io::Result<()> {
    let surface = Surface::open(SurfaceOptions {
        size: SIZE,
        pacing: Pacing::Rate(60.0),
        ..Default::default()
    })?;
    for worker in 0..WORKERS {
        thread::spawn(move || {
            if let Err(error) = (worker..TILES).step_by(WORKERS).try_for_each(load) {
                eprintln!("{error}");
                std::process::exit(1);
            }
        });
    }

    let (start, mut slowest, mut reported) = (Instant::now(), Duration::ZERO, false);
    let mut canvas = vec![0; WIDTH * HEIGHT];
    for frame in 1.. {
        let began = Instant::now();
        if iter::from_fn(poll_event).any(|event| event == Event::Quit) {
            break;
        }
        let complete = LOADED.with_borrow(|loaded| loaded.iter().all(Option::is_some));
        draw(&mut canvas, frame);
        surface.present(Frame::from_rgb(&canvas, SIZE))?;
        slowest = slowest.max(began.elapsed());
        if complete && !std::mem::replace(&mut reported, true) {
            let rate = frame as f32 / start.elapsed().as_secs_f32();
            println!(
                "{TILES} tiles in {frame} frames, {rate:.1} a second; the slowest took {slowest:.0?}"
            );
            if std::env::args().any(|argument| argument == "--exit") {
                break;
            }
        }
    }
    Ok(())
}
