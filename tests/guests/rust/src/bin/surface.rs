//! Uses the monitor, the locks, the window's size, a cursor and a dialog, and prints each event.

use brinebox_sdk::{Cursor, Dialog, Event, Frame, Key, Locks, Monitor, Surface, SurfaceOptions};

fn main() -> std::io::Result<()> {
    println!("{:?}\n{:?}", Monitor::read()?, Locks::read());
    let size = [160, 100];
    let surface = Surface::open(SurfaceOptions { size, ..Default::default() })?;
    surface.set_window_size(Some([480, 300]))?;
    let pixels = &[[0, 255, 0, 255]; 16];
    surface.set_cursor(Cursor::Picture { pixels, size: [4, 4], hot: [1, 2] })?;
    surface.present(Frame::from_rgb(&[0; 160 * 100], size))?;
    while let Some(event) = brinebox_sdk::wait_event(None).filter(|&event| event != Event::Quit) {
        println!("{event:?}");
        match event {
            Event::Key { key: Key::W, down: true, .. } => surface.move_pointer([10, 20])?,
            Event::Key { key: Key::B, down: true, .. } => {
                let buttons = &["Left", "Right"];
                let dialog = Dialog { title: "", text: "Which way?", buttons, default: 1 };
                println!("{:?}", dialog.show()?);
            }
            _ => {}
        }
    }
    Ok(())
}
