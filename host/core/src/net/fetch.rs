//! What has come of a request so far.

use std::collections::VecDeque;

use super::{Failure, Head, Progress, Transfer};
use crate::Errno;

pub struct Fetch {
    transfer: Box<dyn Transfer>,
    pub upload_bytes: usize,
    head: Option<Head>,
    unread: VecDeque<u8>,
    pub end: Option<Result<(), Failure>>,
}

impl Fetch {
    pub fn new(transfer: Box<dyn Transfer>, upload_bytes: usize) -> Self {
        Self { transfer, upload_bytes, head: None, unread: VecDeque::new(), end: None }
    }

    /// Takes from the backend until `is_enough`, or it has no more for now.
    fn take_until(&mut self, is_enough: impl Fn(&Self) -> bool) {
        while self.end.is_none() && !is_enough(self) {
            match self.transfer.take() {
                Some(Progress::Head(head)) => self.head = Some(head),
                Some(Progress::Data(data)) => self.unread.extend(&data),
                Some(Progress::End) => self.end = Some(Ok(())),
                Some(Progress::Failed(failure)) => self.end = Some(Err(failure)),
                None => break,
            }
        }
    }

    pub fn head(&mut self) -> Result<Option<&Head>, Errno> {
        self.take_until(|fetch| fetch.head.is_some());
        match (&self.head, &self.end) {
            (None, Some(Err(failure))) => Err(failure.errno),
            (head, _) => Ok(head.as_ref()),
        }
    }

    /// Bytes that arrived before a failure are read before it.
    pub fn read(&mut self, limit: usize) -> Result<Option<Vec<u8>>, Errno> {
        self.take_until(|fetch| fetch.unread.len() >= limit);
        let count = limit.min(self.unread.len());
        match &self.end {
            None if self.unread.is_empty() && limit > 0 => Ok(None),
            Some(Err(failure)) if self.unread.is_empty() => Err(failure.errno),
            _ => {
                let (front, back) = self.unread.as_slices();
                let split = count.min(front.len());
                let bytes = [&front[..split], &back[..count - split]].concat();
                self.unread.drain(..count);
                Ok(Some(bytes))
            }
        }
    }
}
