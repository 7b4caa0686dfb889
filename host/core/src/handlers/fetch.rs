//! A request, from its start to the last byte of its response.

use std::time::Duration;

use super::net::{MAX_URL_BYTES, give_text, wait};
use crate::abi::{Encode, FetchMode, Numbered, Response, SysRequest, SysSpan};
use crate::input::Event;
use crate::net::{Fetch, Head, MAX_UPLOAD_BYTES, Notifier, Request};
use crate::{Call, Errno, GuestMemory, Stop};

const MAX_METHOD_BYTES: usize = 256;
const MAX_HEADERS: u32 = 256;
const MAX_HEADER_BYTES: usize = 64 << 10;
const LARGEST_READ: usize = 1 << 20;

/// Its name, and its value.
type Header = [SysSpan; 2];

fn read_request(
    memory: &dyn GuestMemory,
    request: u32,
    time_limit: u64,
    upload_room: usize,
) -> Result<Request, Errno> {
    let SysRequest { url, method, headers, body, mode } = memory.read(request)?;
    let mode = FetchMode::from_number(mode)?;
    if headers.size > MAX_HEADERS {
        return Err(Errno::MessageSize);
    }
    memory.check(headers.data, (headers.size * Header::SIZE).into())?;
    let mut room = MAX_HEADER_BYTES;
    let mut part =
        |SysSpan { data, size }| memory.bytes(data, size, room).inspect(|part| room -= part.len());
    let headers = (0..headers.size).map(|index| {
        let [name, value]: Header = memory.read(headers.data + index * Header::SIZE)?;
        Ok((part(name)?, part(value)?))
    });
    Ok(Request {
        url: memory.text(url.data, url.size, MAX_URL_BYTES)?,
        method: memory.text(method.data, method.size, MAX_METHOD_BYTES)?,
        headers: headers.collect::<Result<_, Errno>>()?,
        body: (body.data != 0)
            .then(|| memory.bytes(body.data, body.size, upload_room))
            .transpose()?,
        same_origin_only: mode == FetchMode::SameOrigin,
        time_limit: (time_limit != 0).then(|| Duration::from_nanos(time_limit)),
    })
}

/// A `time_limit` of zero is none.
pub fn fetch_start(
    call: &mut Call,
    request: u32,
    time_limit: u64,
    handle: u32,
) -> Result<(), Stop> {
    call.memory.check(handle, 4)?;
    let game = call.game;
    let started = game.recorder.through("net-handles", || {
        let mut fetches = game.net.fetches.lock();
        let uploading: usize = fetches.values().map(|fetch| fetch.upload_bytes).sum();
        let request = read_request(call.memory, request, time_limit, MAX_UPLOAD_BYTES - uploading);
        let request = request.inspect_err(|&errno| {
            if errno == Errno::MessageSize {
                tracing::warn!(
                    "the game's request is too large: it can have 32 KiB of URL and 256 headers of \
                     64 KiB in all, and open requests can have 64 MiB of bodies in all"
                );
            }
        })?;
        let limit = game.limits.requests;
        let started = fetches.insert(limit, |handle| {
            let notifier = Notifier { events: game.events(), event: Event::Fetch(handle) };
            let upload_bytes = request.body.as_ref().map_or(0, Vec::len);
            Fetch::new(game.net.backend.fetch(request, notifier), upload_bytes)
        });
        started.ok_or_else(|| {
            tracing::warn!(
                "the game has {limit} requests open, and wants more; raise --max-requests"
            );
            Errno::TooManyOpen.into()
        })
    })?;
    Ok(call.memory.put_u32(handle, started)?)
}

/// Gives the status, whether it was redirected, and the number of headers.
pub fn fetch_response(
    call: &mut Call,
    handle: u32,
    timeout: u64,
    response: u32,
) -> Result<(), Stop> {
    let game = call.game;
    let summary =
        |head: &Head| [head.status.into(), head.redirected.into(), head.headers.len() as u32];
    let [status, redirected, header_count] = game.recorder.through("fetch-heads", || {
        wait(call, timeout, |_| Ok(game.net.fetches.lock().get(handle)?.head()?.map(summary)))
    })?;
    Ok(call.memory.write(response, &Response { status, redirected, header_count })?)
}

/// `part` is zero for the name and one for the value. Past the last header it is `ENOENT`.
pub fn fetch_header(
    call: &mut Call,
    handle: u32,
    index: u32,
    part: u32,
    buffer: u32,
    capacity: u32,
    length: u32,
) -> Result<(), Stop> {
    give_text(call, [buffer, capacity, length], |net| {
        let mut fetches = net.fetches.lock();
        let head = fetches.get(handle)?.head()?.ok_or(Errno::Again)?;
        let (name, value) = head.headers.get(index as usize).ok_or(Errno::NotFound)?;
        [name.as_bytes(), value].get(part as usize).map(|part| part.to_vec()).ok_or(Errno::Invalid)
    })
}

pub fn fetch_url(
    call: &mut Call,
    handle: u32,
    buffer: u32,
    capacity: u32,
    length: u32,
) -> Result<(), Stop> {
    give_text(call, [buffer, capacity, length], |net| {
        Ok(net.fetches.lock().get(handle)?.head()?.ok_or(Errno::Again)?.url.clone().into())
    })
}

/// A count of zero is the end of the body.
pub fn fetch_read(
    call: &mut Call,
    handle: u32,
    buffer: u32,
    capacity: u32,
    timeout: u64,
    count: u32,
) -> Result<(), Stop> {
    call.memory.check(buffer, capacity.into())?;
    call.memory.check(count, 4)?;
    let (game, limit) = (call.game, LARGEST_READ.min(capacity as usize));
    let mut bytes = game.recorder.through("fetch-bodies", || {
        wait(call, timeout, |_| game.net.fetches.lock().get(handle)?.read(limit))
    })?;
    // A recording may be of another build, with a larger buffer.
    bytes.truncate(limit);
    call.memory.copy_in(buffer, &bytes)?;
    Ok(call.memory.put_u32(count, bytes.len() as u32)?)
}

/// Why the request failed; `ENOENT` if it has not.
pub fn fetch_error(
    call: &mut Call,
    handle: u32,
    buffer: u32,
    capacity: u32,
    length: u32,
) -> Result<(), Stop> {
    give_text(call, [buffer, capacity, length], |net| match &net.fetches.lock().get(handle)?.end {
        Some(Err(failure)) => Ok(failure.reason.clone().into()),
        _ => Err(Errno::NotFound),
    })
}

/// Also cancels. A thread that is waiting on the request gets `EBADF`.
pub fn fetch_close(call: &mut Call, handle: u32) -> Result<(), Stop> {
    let game = call.game;
    game.recorder.through("net-outcomes", || {
        let _closed = game.net.fetches.lock().remove(handle)?;
        game.waker.wake();
        Ok(())
    })
}
