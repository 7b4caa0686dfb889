//! Finding out what is at a name: from the cache, or by asking the server.

use std::sync::Arc;
use std::time::Instant;

use brinebox_core::GamePath;
use brinebox_core::assets::offline::{SNIFFED_BYTES, is_markup};
use brinebox_core::assets::retry::BadBody;
use brinebox_core::assets::{AssetError, FileVersion, is_private};
use brinebox_fetch::download::{self, DownloadError, FileStream, RetryPolicy, SizeLimit};
use brinebox_fetch::{Response, Url};
use brinebox_store::cache::{BLOCK, Freshness, Item, ItemId, ItemKind, pending_base};

use super::RemoteFolder;
use super::fallback_page::is_fallback_page;
use super::file::RemoteFile;
use super::names::{NameState, Resolved};
use super::probe::promises_html;

/// With the start of a file's bytes, if they are on their way.
type Answer = (Resolved, Option<FileStream>);

/// What a response says is at a name.
struct Finding {
    kind: ItemKind,
    stream: Option<FileStream>,
    /// For the game, if the server said more than the cache keeps.
    reason: Option<AssetError>,
}

impl Finding {
    fn file(stream: FileStream) -> Self {
        Self { kind: ItemKind::File, stream: Some(stream), reason: None }
    }

    fn no_file(kind: ItemKind, reason: Option<AssetError>) -> Self {
        Self { kind, stream: None, reason }
    }
}

impl RemoteFolder {
    /// Takes a stored item as the answer for this run.
    pub(super) fn known(self: &Arc<Self>, path: &GamePath, item: &Item) -> Resolved {
        match item.label.kind {
            ItemKind::File => Resolved::File(RemoteFile::new(self.clone(), path.clone(), item)),
            kind => no_file(path, kind, Some(item.id)),
        }
    }

    /// Settles a name that is being checked, and then stores the bytes that came with the answer.
    pub(super) async fn discover(self: &Arc<Self>, path: &GamePath) {
        let (name, stream) = match self.answer(path).await {
            Ok((known, stream)) => (NameState::Resolved(known), stream),
            Err(error) => {
                self.log_failure(path, &error);
                (NameState::Failed(error.for_game(path), Instant::now()), None)
            }
        };
        let file = match &name {
            NameState::Resolved(Resolved::File(file)) => Some(file.clone()),
            _ => None,
        };
        // Claimed before anyone can see the file, so that nobody asks for the same bytes.
        let first =
            file.as_ref().zip(stream).map(|(file, stream)| (file.claim(stream.range()), stream));
        let (earlier, forgotten) = {
            let mut names = self.names.lock();
            (names.set(path, name), std::mem::take(&mut names.forgotten))
        };
        if let (Some(file), Some(NameState::Checking(check))) = (&file, earlier) {
            check.waiters.into_iter().for_each(|(need, completion)| file.want(need, completion));
        }
        if !forgotten.is_empty() {
            let forget =
                |(path, item): (GamePath, _)| self.versions.lock().forget_name(&path, item);
            let items: Vec<_> = forgotten.into_iter().flat_map(forget).collect();
            // Left in the cache, they are only evicted later.
            let _ = self.cache.remove(items);
        }
        if let Some((claim, stream)) = first {
            claim.store_stream(stream).await;
        }
    }

    async fn answer(self: &Arc<Self>, path: &GamePath) -> Result<Answer, DownloadError> {
        let Some(url) = download::child(&self.base, path) else {
            let error = AssetError::Missing(format!("{path} would lead out of the game's folder"));
            return Ok((Resolved::Absent(error, None), None));
        };
        // Another player may have stored it since this one started.
        let kept = self.cache.versions_of(self.base.as_str(), path.as_str())?;
        if let Some(item) = self.trusted(&kept) {
            return Ok((self.known(path, item), None));
        }
        let pending = self.cache.versions_of(&pending_base(self.base.as_str()), path.as_str())?;
        let error = match Box::pin(self.ask(path, &url, &kept, &pending)).await {
            Ok(answer) => return Ok(answer),
            Err(error) => error,
        };
        let Some(item) = self.stand_in(&kept) else {
            let is_stored =
                kept.iter().chain(&pending).any(|item| item.label.kind == ItemKind::File);
            let is_withheld = is_stored && error.is_outage();
            return Err(if is_withheld { DownloadError::OtherVersion(url.into()) } else { error });
        };
        match error.is_outage() {
            true => tracing::info!("{url} cannot be checked, so the stored copy is used"),
            false => tracing::warn!("the stored copy of {path} is used: {error}"),
        }
        Ok((self.known(path, item), None))
    }

    async fn ask(
        self: &Arc<Self>,
        path: &GamePath,
        url: &Url,
        kept: &[Item],
        pending: &[Item],
    ) -> Result<Answer, DownloadError> {
        if self.versions.lock().has_stood_in && self.downloader.may_connect() {
            self.rejoin(url).await?;
        }
        let latest = pending.last().or(kept.last());
        let policy = RetryPolicy::with_stored_copy(!kept.is_empty());
        let file = latest.filter(|item| item.label.kind == ItemKind::File);
        // Only the start, since the game may want no more than the end of a huge file.
        let request = download::request_start(url, BLOCK);
        let version = file.map(|item| &item.label.version);
        let (response, is_unchanged) =
            self.downloader.revalidate(url, request, version, policy).await?;
        let freshness = Freshness { until: download::fresh_until(&response), module: self.module };
        let is_recent = download::was_written_within(&response, self.started.elapsed());
        let (item, stream, reason) = match file.filter(|_| is_unchanged) {
            Some(item) => (item.clone(), None, None),
            None => {
                let Finding { kind, stream, reason } =
                    self.interpret(path, url, response, kept, latest).await?;
                let version = stream.as_ref().map(|stream| stream.version.clone());
                let is_same = |item: &&Item| {
                    item.label.kind == kind
                        && version.as_ref().is_none_or(|new| item.label.version.is_same_as(new))
                };
                let admit = || {
                    let version = version.clone().unwrap_or_default();
                    self.admit(path, kind, version, freshness, kept, is_recent && stream.is_some())
                };
                match kept.iter().find(is_same).cloned().map_or_else(admit, Ok) {
                    Ok(item) => (item, stream, reason),
                    // On a full disk, the game can still be told that a name has no file.
                    Err(_) if stream.is_none() => return Ok((no_file(path, kind, None), None)),
                    Err(error) => return Err(error.into()),
                }
            }
        };
        let explained = reason.map(|reason| Resolved::Absent(reason, Some(item.id)));
        let known = explained.unwrap_or_else(|| self.known(path, &item));
        if item.label.kind == ItemKind::File {
            self.recent_files.lock().add(path, &item.label.version);
        }
        self.confirm(path, (&known, &item), freshness, kept);
        Ok((known, stream))
    }

    /// What a new answer says is at a name, unless it cannot be the game's server that answered.
    async fn interpret(
        &self,
        path: &GamePath,
        url: &Url,
        response: Response,
        kept: &[Item],
        latest: Option<&Item>,
    ) -> Result<Finding, DownloadError> {
        let (status, is_stored) = (response.status(), self.has_file(kept));
        // What the server has said before needs no second look.
        let verify_server = |kind| async move {
            let is_old_news = latest.is_some_and(|item| item.label.kind == kind);
            if is_old_news {
                Ok(())
            } else {
                self.verify_server(path, url, status, is_stored).await
            }
        };
        if is_redirect_to_folder(url, &response) {
            drop(response);
            return verify_server(ItemKind::Directory)
                .await
                .map(|()| Finding::no_file(ItemKind::Directory, None));
        }
        let mut stream =
            match FileStream::begin(&self.downloader, url, response, self.limit()).await {
                Ok(stream) => stream,
                Err(error) => {
                    let kind = match (&error, error.for_game(path)) {
                        (DownloadError::Status { .. }, AssetError::Missing(_)) => ItemKind::Missing,
                        (DownloadError::Status { .. }, AssetError::Refused(_)) => ItemKind::Refused,
                        _ => return Err(error),
                    };
                    verify_server(kind).await?;
                    self.log_failure(path, &error);
                    return Ok(Finding::no_file(kind, Some(error.for_game(path))));
                }
            };
        let module = self.served_module.as_ref().map(|module| &module.version);
        let file = kept.last().filter(|item| item.label.kind == ItemKind::File);
        let earlier = file.map(|item| &item.label.version).or(module);
        let had_validator = earlier.is_some_and(FileVersion::has_validator);
        let is_page = stream.is_page().await?;
        let is_small = stream.version.size.is_none_or(|size| size <= BLOCK);
        let may_be_notice = is_small && had_validator && !stream.version.has_validator();
        if !is_page && !may_be_notice {
            return Ok(Finding::file(stream));
        }
        // It holds one of the places for requests.
        drop(stream);
        if is_page && is_fallback_page(&self.downloader, &self.base, path).await? {
            verify_server(ItemKind::Missing).await?;
            let why = format_args!(
                "{url} is the HTML page that the server sends for any unknown name; check the \
                 name, and that the file was uploaded"
            );
            self.log_failure(path, &why);
            return Ok(Finding::no_file(ItemKind::Missing, None));
        }
        if is_page && is_stored && !promises_html(path.as_str()) && !self.is_stored_page(kept) {
            return Err(DownloadError::Body(url.to_string(), BadBody::Page));
        }
        self.verify_server(path, url, status, is_stored && !is_page).await?;
        let response =
            self.downloader.send(download::request_start(url, BLOCK), RetryPolicy::Full).await?;
        Ok(Finding::file(FileStream::begin(&self.downloader, url, response, self.limit()).await?))
    }

    /// Whether a file was markup already, whatever its name.
    fn is_stored_page(&self, kept: &[Item]) -> bool {
        kept.iter().any(|item| {
            let mut start = vec![0; item.stored().min(SNIFFED_BYTES as u64) as usize];
            let read = self.cache.open(item.id).and_then(|blob| blob.read_at(0, &mut start));
            read.is_ok() && is_markup(&start)
        })
    }

    fn log_failure(&self, path: &GamePath, why: &dyn std::fmt::Display) {
        if !is_private(path, |folder| self.names.lock().kind(folder)) {
            tracing::warn!("cannot load {path}: {why}");
        }
    }

    pub(super) fn limit(&self) -> SizeLimit {
        SizeLimit(self.unsized_limit, Some("--max-unsized-asset"))
    }
}

fn no_file(path: &GamePath, kind: ItemKind, item: Option<ItemId>) -> Resolved {
    let error = match kind {
        ItemKind::Directory => return Resolved::Directory(item),
        ItemKind::Refused => AssetError::Refused(format!("{path}: the server refuses it")),
        _ => AssetError::Missing(format!("{path}: the server does not have it")),
    };
    Resolved::Absent(error, item)
}

/// Whatever the status: a server that lists no folders still redirects to them first.
fn is_redirect_to_folder(asked: &Url, response: &Response) -> bool {
    let last_name = |path: &str| {
        let name = path.rsplit('/').next().unwrap_or_default();
        percent_encoding::percent_decode_str(name).collect::<Vec<u8>>()
    };
    let folder = response.url().path().strip_suffix('/');
    folder.is_some_and(|folder| last_name(folder) == last_name(asked.path()))
}
