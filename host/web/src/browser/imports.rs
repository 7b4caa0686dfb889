//! The functions that `js/worker/core.js` supplies. None of them calls back into this module.

#[link(wasm_import_module = "browser")]
unsafe extern "C" {
    pub safe fn monotonic_milliseconds() -> f64;
    pub safe fn wall_milliseconds() -> f64;
    pub fn fill_random(bytes: *mut u8, length: usize);
    pub safe fn processors() -> u32;
    /// Writes JSON, and gives its length.
    pub fn local_time(
        zone: *const u8,
        zone_length: usize,
        milliseconds: f64,
        json: *mut u8,
        capacity: usize,
    ) -> usize;

    /// Asks for a turn of the tasks, soon.
    pub safe fn wake();
    /// Has every parked call tried again.
    pub safe fn wake_parked();
    /// The call in progress is to be tried again when the waker is called, or after this long.
    pub safe fn park(milliseconds: f64);
    /// The call in progress is to be tried again once the game has run this job.
    pub safe fn run_job(function: u32, data: u32);

    pub fn tell_page(json: *const u8, json_length: usize, bytes: *const u8, length: usize);
    pub fn ask(id: u32, json: *const u8, json_length: usize, bytes: *const u8, length: usize);
    /// Cancels an operation, or closes what it opened.
    pub safe fn release(id: u32);

    /// It must come before the copies of each try of a call.
    pub safe fn game_memory_size() -> f64;
    pub fn game_copy_out(address: u32, into: *mut u8, length: usize);
    pub fn game_copy_in(address: u32, from: *const u8, length: usize);

    /// Runs a batch that lies in the game's memory.
    pub safe fn gl_submit(context: u32, address: u32, length: u32, ending: u32);
    /// Gives its length, which is negative if it is not ready.
    pub safe fn gl_take_reply(context: u32) -> i32;
    pub fn gl_copy_reply(into: *mut u8);
    /// Sends the page the latest picture.
    pub safe fn gl_show();

    // Each gives a count of bytes, or a negative number for an error.
    pub fn file_read(file: u32, offset: f64, into: *mut u8, length: usize) -> f64;
    pub fn file_write(file: u32, offset: f64, from: *const u8, length: usize) -> f64;
    pub safe fn file_resize(file: u32, length: f64) -> f64;
    pub safe fn file_flush(file: u32) -> f64;
    pub safe fn file_size(file: u32) -> f64;
    /// Writes the text in normal form D, or else in lower case, and gives its length.
    #[cfg(target_family = "wasm")]
    pub fn convert_text(
        text: *const u8,
        length: usize,
        decomposes: bool,
        into: *mut u8,
        capacity: usize,
    ) -> usize;
    /// In milliseconds since 1970, or NaN.
    #[cfg(target_family = "wasm")]
    pub fn parse_date(text: *const u8, length: usize) -> f64;
    /// Writes the whole URL, and gives its length: zero if there is none.
    pub fn resolve_url(
        reference: *const u8,
        reference_length: usize,
        base: *const u8,
        base_length: usize,
        found: *mut u8,
        capacity: usize,
    ) -> usize;
}
