use std::time::Duration;

use brinebox_core::net::{self, Head, Notifier, Progress, Transfer};
use data_url::DataUrl;

use super::pipe::{Receiver, Sender, pipe};
use super::{Backend, Task, failure, resolve};
use crate::{Cause, Client, ErrorKind, FetchError, Method, Mode, Request};

/// How far a response gets ahead of the game's reading.
const READ_AHEAD: usize = 1 << 20;

pub(super) struct Fetch {
    progress: Receiver<Progress>,
    _task: Task,
}

impl Transfer for Fetch {
    fn take(&mut self) -> Option<Progress> {
        self.progress.try_receive()
    }
}

pub(super) fn start(backend: &Backend, request: net::Request, notifier: Notifier) -> Fetch {
    let (client, limit) = (backend.client.clone(), backend.response_limit);
    let (sender, progress) = pipe(READ_AHEAD);
    let task = backend.spawn(async move {
        let (url, time_limit) = (request.url.clone(), request.time_limit.unwrap_or(Duration::MAX));
        let transfer = transfer(&client, request, limit, &sender, &notifier);
        let outcome = tokio::time::timeout(time_limit, transfer).await;
        let timed_out = |_| Err(FetchError::unparsed(&url, Cause::TimedOut(time_limit)));
        let last = match outcome.unwrap_or_else(timed_out) {
            Ok(()) => Progress::End,
            Err(error) => {
                let is_too_large = error.kind() == ErrorKind::TooLarge;
                let advice = if is_too_large { "; raise --max-response" } else { "" };
                tracing::warn!("cannot fetch {error}{advice}");
                Progress::Failed(failure(&error))
            }
        };
        sender.send_now(last, 0);
        notifier.notify();
    });
    Fetch { progress, _task: task }
}

async fn transfer(
    client: &Client,
    request: net::Request,
    limit: u64,
    sender: &Sender<Progress>,
    notifier: &Notifier,
) -> Result<(), FetchError> {
    let request = prepare(client, request)?;
    if request.url.scheme() == "data" {
        let (head, body) = unpack(request)?;
        sender.send_now(Progress::Head(head), 0);
        sender.send_now(Progress::Data(body), 0);
        return Ok(());
    }
    let response = client.fetch(request).await?;
    let head = Head {
        status: response.status().as_u16(),
        url: response.url().to_string(),
        redirected: response.redirected(),
        headers: response.visible_headers(),
    };
    sender.send_now(Progress::Head(head), 0);
    notifier.notify();
    let mut body = response.decoded(limit);
    while let Some(chunk) = body.chunk().await? {
        sender.send(Progress::Data(chunk.to_vec()), chunk.len()).await;
        notifier.notify();
    }
    Ok(())
}

/// A `data:` URL holds its own response, which no rule keeps from the game.
fn unpack(mut request: Request) -> Result<(Head, Vec<u8>), FetchError> {
    request.url.set_fragment(None);
    let invalid = || request.invalid("a data: URL is like data:text/plain;base64,aGk=");
    let data = DataUrl::process(request.url.as_str()).map_err(|_| invalid())?;
    let (body, _) = data.decode_to_vec().map_err(|_| invalid())?;
    let headers = vec![("content-type".into(), data.mime_type().to_string().into())];
    let head = Head { status: 200, url: request.url.to_string(), redirected: false, headers };
    Ok((head, if request.method == Method::HEAD { Vec::new() } else { body }))
}

fn prepare(client: &Client, asked: net::Request) -> Result<Request, FetchError> {
    let mode = if asked.same_origin_only { Mode::SameOrigin } else { Mode::Cors };
    let mut request = Request::new(&asked.method, resolve(client, &asked.url)?)?.mode(mode);
    for (name, value) in &asked.headers {
        request = request.header(name, value)?;
    }
    if let Some(body) = asked.body {
        request = request.body(body.into())?;
    }
    if asked.time_limit.is_some() {
        request = request.stall_timeout(Duration::MAX);
    }
    Ok(request)
}
