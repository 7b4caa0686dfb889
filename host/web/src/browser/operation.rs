//! Work that a browser only does asynchronously.

use std::cell::{Cell, RefCell};
use std::collections::HashMap;
use std::io;

use brinebox_core::gl::ContextSettings;
use brinebox_core::json;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::{Fetch, imports};
use crate::module::Plan;
use crate::tasks;

/// `js/protocol.d.ts` has each one's answer. Paths are in the origin private file system.
#[derive(Serialize)]
pub enum Operation<'a> {
    Sleep(f64),
    Open(&'a str),
    List(&'a str),
    Remove(&'a str),
    Lock {
        name: &'a str,
        wait: bool,
    },
    Quota(()),
    Fetch(&'a Fetch),
    Read(u32),
    Compile(&'a Plan),
    /// Comes with [`crate::call_stubs`], for a game that runs in this worker.
    Run(()),
    LoadGl(()),
    OpenGl {
        context: u32,
        settings: ContextSettings,
        budget: u64,
        patience: f64,
        wants_pixels: bool,
    },
}

#[derive(Debug, Deserialize, thiserror::Error)]
#[error("{message}")]
pub struct Refusal {
    pub kind: RefusalKind,
    pub message: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum RefusalKind {
    Invalid,
    Forbidden,
    Full,
    TimedOut,
    Other,
}

impl From<Refusal> for io::Error {
    fn from(refusal: Refusal) -> Self {
        let is_full = refusal.kind == RefusalKind::Full;
        Self::new(
            if is_full { io::ErrorKind::QuotaExceeded } else { io::ErrorKind::Other },
            refusal,
        )
    }
}

pub struct Answer<T> {
    pub value: T,
    pub bytes: Vec<u8>,
    pub handle: Handle,
}

/// Keeps open the file, response, lock or context that an operation opened.
pub struct Handle(pub(super) u32);

impl Drop for Handle {
    fn drop(&mut self) {
        ANSWERS.with_borrow_mut(|answers| answers.remove(&self.0));
        imports::release(self.0);
    }
}

thread_local! {
    static LAST_ID: Cell<u32> = Cell::default();
    /// The JSON and the bytes of each answer that has yet to be taken.
    static ANSWERS: RefCell<HashMap<u32, [Vec<u8>; 2]>> = RefCell::default();
}

/// Dropping the future cancels the operation.
pub async fn ask<T: DeserializeOwned>(
    operation: Operation<'_>,
    bytes: &[u8],
) -> Result<Answer<T>, Refusal> {
    let handle = put(&operation, bytes);
    let take = || ANSWERS.with_borrow_mut(|answers| answers.remove(&handle.0));
    let [json, bytes] = tasks::until(take).await;
    let value: Result<T, Refusal> = json::read(&json).expect("answers fit operations");
    Ok(Answer { value: value?, bytes, handle })
}

fn put(operation: &Operation, bytes: &[u8]) -> Handle {
    LAST_ID.set(LAST_ID.get().wrapping_add(1));
    let json = serde_json::to_vec(operation).expect("operations are plain data");
    // SAFETY: each pointer and length is a live slice, which JavaScript copies before it returns.
    unsafe { imports::ask(LAST_ID.get(), json.as_ptr(), json.len(), bytes.as_ptr(), bytes.len()) };
    Handle(LAST_ID.get())
}

pub fn answer(id: u32, json: Vec<u8>, bytes: Vec<u8>) {
    ANSWERS.with_borrow_mut(|answers| answers.insert(id, [json, bytes]));
    tasks::wake();
}
