use super::{Import, import_table};
use crate::handlers::*;

pub const IMPORTS: &[Import] = import_table! {
    computer::computer_processors(out: u32);
    computer::computer_local_time(zone: u32, length: u32, seconds: i64, out: u32);

    loading::file_take_reason(buffer: u32, capacity: u32);
    loading::file_prefetch(path: u32, length: u32);
    loading::file_progress(path: u32, length: u32, out: u32);
    loading::file_try_read(path: u32, length: u32, offset: u64, buffer: u32, capacity: u32, out: u32);

    open_files::file_lock(fd: u32, operation: u32);
    open_files::file_duplicate(fd: u32, number: u32, is_exact: u32, out: u32);
    open_files::file_room(fd: u32, out: u32);

    main_queue::main_post(function: u32, data: u32, delay: u64);
    main_queue::main_run(function: u32, data: u32, timeout: u64);
    main_queue::main_pump();
    main_queue::main_is_current(out: u32);

    video::surface_open(settings: u32, surface: u32);
    video::surface_configure(surface: u32, settings: u32);
    video::surface_set_title(surface: u32, text: u32, length: u32);
    video::surface_set_fullscreen(surface: u32, fullscreen: u32);
    video::surface_set_pointer(surface: u32, pointer: u32);
    video::surface_set_cursor(surface: u32, cursor: u32);
    video::surface_move_pointer(surface: u32, x: u32, y: u32);
    video::surface_set_window_size(surface: u32, width: u32, height: u32);
    video::surface_present(surface: u32, frame: u32);
    video::surface_close(surface: u32);
    video::monitor_read(monitor: u32);
    dialog::dialog_show(dialog: u32, choice: u32);
    input::event_wait(timeout: u64, event: u32);
    input::input_read(state: u32);
    input::input_read_locks(locks: u32);
    audio::audio_open(settings: u32, stream: u32);
    audio::audio_push(stream: u32, samples: u32, frames: u32, accepted: u32);
    audio::audio_status(stream: u32, status: u32);
    audio::audio_wait(stream: u32, frames: u32, timeout: u64);
    audio::audio_close(stream: u32);
    messages::message_send(text: u32, length: u32);
    messages::message_receive(buffer: u32, capacity: u32, length: u32);

    fetch::fetch_start(request: u32, time_limit: u64, handle: u32);
    fetch::fetch_response(handle: u32, timeout: u64, response: u32);
    fetch::fetch_header(handle: u32, index: u32, part: u32, buffer: u32, capacity: u32, length: u32);
    fetch::fetch_url(handle: u32, buffer: u32, capacity: u32, length: u32);
    fetch::fetch_read(handle: u32, buffer: u32, capacity: u32, timeout: u64, count: u32);
    fetch::fetch_error(handle: u32, buffer: u32, capacity: u32, length: u32);
    fetch::fetch_close(handle: u32);
    socket::socket_connect(url: u32, url_length: u32, protocols: u32, protocols_length: u32, handle: u32);
    socket::socket_wait_open(handle: u32, timeout: u64);
    socket::socket_protocol(handle: u32, buffer: u32, capacity: u32, length: u32);
    socket::socket_send(handle: u32, kind: u32, data: u32, length: u32, timeout: u64);
    socket::socket_receive(handle: u32, buffer: u32, capacity: u32, timeout: u64, message: u32);
    socket::socket_finish(handle: u32, code: u32, reason: u32, length: u32);
    socket::socket_error(handle: u32, buffer: u32, capacity: u32, length: u32);
    socket::socket_close(handle: u32);
};
