//! What the player reads from the game's process: a stream of requests, and one request's head.

#![no_main]

use brinebox_core::media::WindowRequest;
use brinebox_player::protocol::{FROM_GAME, MediaRequest, Request};
use brinebox_sandbox::channel::{decode, encode};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let header = [bytes.len() as u32, 0, 0].map(u32::to_le_bytes);
    for stream in [bytes, &[header.as_flattened(), bytes].concat()] {
        read_requests(stream);
    }
});

fn read_requests(mut stream: &[u8]) {
    let (length, mut buffer) = (stream.len(), Vec::new());
    while let Ok((request, body, _)) = decode::<Request>(&mut stream, FROM_GAME, &mut buffer) {
        encode(&mut buffer, &request, body.len(), 0).unwrap();
        assert!(buffer.len() + body.len() <= length);
        act_on(request);
    }
}

/// As the window and the sound do, once the player has checked it.
fn act_on(request: Request) {
    match request {
        Request::Media(MediaRequest::Window(request)) if request.is_valid(8192) => match request {
            WindowRequest::Cursor(cursor) => drop(cursor.enlarged(3)),
            WindowRequest::Dialog(Some(dialog)) => assert!(dialog.default < dialog.buttons.len()),
            _ => {}
        },
        Request::Media(MediaRequest::OpenSound(format)) if format.is_valid() => {
            format.duration(format.capacity);
        }
        Request::Figures(figures) => {
            assert!(figures.frame_times.rate() >= 0.0 && figures.frame_times.recent_rate() >= 0.0);
        }
        _ => {}
    }
}
