//! Requests and WebSockets. A call that gives a text gives as much as fits, and its whole length.

use crate::model::*;

pub const FETCH: Area = area! {
    fetch
    enums {
        /// Whether a request may leave the game's origin.
        FetchMode as "FETCH" {
            /// Other origins answer if they allow the game's.
            Cors = 0,
            /// Other origins are never asked, even after a redirect.
            SameOrigin = 1,
        }
    }
    structs {
        Response { status: u32, redirected: u32, header_count: u32 }
        SysSpan { data: *const void, size: usize }
        SysRequest {
            url: SysSpan,
            method: SysSpan,
            /// Its size counts headers, each a span for the name and a span for the value.
            headers: SysSpan,
            /// Null for none.
            body: SysSpan,
            mode: u32,
        }
    }
    calls {
        /// A `time_limit` of zero is none.
        fetch_start(request: &SysRequest, time_limit: u64, handle: &mut u32);
        fetch_response(handle: u32, timeout: u64, response: &mut Response);
        /// `part` is zero for the name and one for the value.
        fetch_header(
            handle: u32, index: u32, part: u32,
            buffer: *mut char, capacity: usize, length: &mut usize,
        );
        fetch_url(handle: u32, buffer: *mut char, capacity: usize, length: &mut usize);
        fetch_read(handle: u32, buffer: *mut void, capacity: usize, timeout: u64, count: &mut usize);
        fetch_error(handle: u32, buffer: *mut char, capacity: usize, length: &mut usize);
        fetch_close(handle: u32);
    }
};

pub const SOCKET: Area = area! {
    socket
    constants {
        /// In either direction.
        MAX_SOCKET_MESSAGE_BYTES: usize = 4 << 20;
    }
    enums {
        /// What a WebSocket carries.
        SocketMessageType as "SOCKET" {
            Binary = 0,
            /// UTF-8, with no terminator.
            Text = 1,
            /// The server's close, with its reason as text. It is given from then on.
            Closed = 2,
        }
    }
    structs {
        SocketMessage { r#type: SocketMessageType, size: usize, close_code: u32 }
    }
    calls {
        /// `protocols` are separated by commas.
        socket_connect(
            url: *const void, url_length: usize,
            protocols: *const void, protocols_length: usize, handle: &mut u32,
        );
        socket_wait_open(handle: u32, timeout: u64);
        socket_protocol(handle: u32, buffer: *mut char, capacity: usize, length: &mut usize);
        socket_send(handle: u32, kind: u32, data: *const void, length: usize, timeout: u64);
        socket_receive(
            handle: u32, buffer: *mut void, capacity: usize, timeout: u64,
            message: &mut SocketMessage,
        );
        socket_finish(handle: u32, code: u32, reason: *const void, length: usize);
        socket_error(handle: u32, buffer: *mut char, capacity: usize, length: &mut usize);
        socket_close(handle: u32);
    }
};
