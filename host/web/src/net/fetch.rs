use std::collections::VecDeque;
use std::sync::Arc;

use brinebox_core::net::{Head, Notifier, Progress, Request, Transfer};
use parking_lot::Mutex;

use crate::browser::{Fetch, Refusal, RefusalKind, within};
use crate::tasks;

/// How many pieces a response gets ahead of the game's reading.
const READ_AHEAD: usize = 16;
const MAX_RESPONSE_BYTES: usize = 256 << 20;

#[derive(Default)]
struct Shared {
    /// Until the request starts. Cancelling frees it at once.
    request: Option<Request>,
    progress: VecDeque<Progress>,
    is_cancelled: bool,
}

pub struct Exchange(Arc<Mutex<Shared>>);

impl Transfer for Exchange {
    fn take(&mut self) -> Option<Progress> {
        self.0.lock().progress.pop_front().inspect(|_| tasks::wake())
    }
}

impl Drop for Exchange {
    fn drop(&mut self) {
        *self.0.lock() = Shared { is_cancelled: true, ..Shared::default() };
        tasks::wake();
    }
}

pub fn start(game: &str, request: Request, notifier: Notifier) -> Exchange {
    let shared = Arc::new(Mutex::new(Shared { request: Some(request), ..Shared::default() }));
    let (game, exchange) = (game.to_owned(), Exchange(shared.clone()));
    tasks::spawn(async move {
        let Some(request) = shared.lock().request.take() else { return };
        let report = |progress| {
            shared.lock().progress.push_back(progress);
            notifier.notify();
        };
        let has_room = || shared.lock().progress.len() < READ_AHEAD;
        let run = async {
            match within(request.time_limit, transfer(&game, &request, report, has_room)).await {
                Ok(()) => report(Progress::End),
                Err(refusal) => {
                    tracing::warn!("cannot fetch {:.200}: {refusal}", request.url);
                    report(Progress::Failed(refusal.into()));
                }
            }
        };
        tasks::race(tasks::until(|| shared.lock().is_cancelled.then_some(())), run).await;
    });
    exchange
}

async fn transfer(
    game: &str,
    request: &Request,
    report: impl Fn(Progress),
    has_room: impl Fn() -> bool,
) -> Result<(), Refusal> {
    let text = |bytes: &[u8]| bytes.iter().copied().map(char::from).collect();
    let plain = Fetch::get(game, &request.url);
    let fetch = Fetch {
        method: request.method.clone(),
        headers: request.headers.iter().map(|(name, value)| (text(name), text(value))).collect(),
        has_body: request.body.is_some(),
        same_origin_only: request.same_origin_only,
        patience: plain.patience.filter(|_| request.time_limit.is_none()),
        ..plain
    };
    let mut response = fetch.send(request.body.as_deref().unwrap_or_default()).await?;
    let head = &response.head;
    let bytes = |text: &str| text.chars().map(|character| character as u8).collect();
    report(Progress::Head(Head {
        status: head.status,
        url: head.url.clone(),
        redirected: head.redirected,
        headers: head.headers.iter().map(|(name, value)| (name.clone(), bytes(value))).collect(),
    }));
    let mut total = 0;
    while let Some(piece) = response.read().await? {
        total += piece.len();
        if total > MAX_RESPONSE_BYTES {
            let message = format!("the response is over the limit of {MAX_RESPONSE_BYTES} bytes");
            return Err(Refusal { kind: RefusalKind::Full, message });
        }
        report(Progress::Data(piece));
        tasks::until(|| has_room().then_some(())).await;
    }
    Ok(())
}
