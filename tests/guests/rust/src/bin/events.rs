//! Prints each event, echoes messages, and prints the state when S is pressed.

use brinebox_sdk::{Event, Frame, Input, Key, MouseButton, Surface, SurfaceOptions};

fn main() -> std::io::Result<()> {
    let size = [160, 100];
    let surface = Surface::open(SurfaceOptions { size, ..Default::default() })?;
    surface.present(Frame::from_rgb(&[0; 160 * 100], size))?;
    while let Some(event) = brinebox_sdk::wait_event(None) {
        println!("{event:?}");
        match event {
            Event::Quit => break,
            Event::Message => {
                let message = brinebox_sdk::receive_message().unwrap();
                brinebox_sdk::send_message(&format!("[{message}]"))?;
            }
            Event::Key { key: Key::S, down: true, .. } => {
                let input = Input::read();
                let held =
                    (input.is_down(Key::LEFT_SHIFT), input.is_mouse_down(MouseButton::Right));
                let flags = (input.is_focused(), input.is_fullscreen(), input.gamepad(3).is_some());
                println!(
                    "{held:?} {:?} {:?} {:?} {flags:?}",
                    input.mouse, input.wheel, input.window
                );
            }
            _ => {}
        }
    }
    Ok(())
}
