//! Finding out what is at a name: from the cache, or by asking the server.

use std::sync::Arc;
use std::time::Instant;

use brinebox_core::GamePath;
use brinebox_core::assets::offline::{SNIFFED_BYTES, is_markup};
use brinebox_core::assets::{AssetError, is_private};
use brinebox_fetch::{Response, Url};
use brinebox_store::cache::{BLOCK, Freshness, Item, ItemId, ItemKind, Version, pending_base};

use super::Site;
use super::fallback_page::is_fallback_page;
use super::file::RemoteFile;
use super::names::{Known, Name};
use super::witness::promises_html;
use crate::http::{self, Effort, Limit, Stream, Trouble};

/// With the start of a file's bytes, if they are on their way.
type Answer = (Known, Option<Stream>);

/// What a response says is at a name.
struct Finding {
    kind: ItemKind,
    stream: Option<Stream>,
    /// For the game, if the server said more than the cache keeps.
    reason: Option<AssetError>,
}

impl Finding {
    fn file(stream: Stream) -> Self {
        Self { kind: ItemKind::File, stream: Some(stream), reason: None }
    }

    fn no_file(kind: ItemKind, reason: Option<AssetError>) -> Self {
        Self { kind, stream: None, reason }
    }
}

impl Site {
    /// Takes a stored item as the answer for this run.
    pub(super) fn known(self: &Arc<Self>, path: &GamePath, item: &Item) -> Known {
        match item.label.kind {
            ItemKind::File => Known::File(RemoteFile::new(self.clone(), path.clone(), item)),
            kind => no_file(path, kind, Some(item.id)),
        }
    }

    /// Settles a name that is being checked, and then stores the bytes that came with the answer.
    pub(super) async fn discover(self: &Arc<Self>, path: &GamePath) {
        let (name, stream) = match self.answer(path).await {
            Ok((known, stream)) => (Name::Known(known), stream),
            Err(trouble) => {
                self.log_failure(path, &trouble);
                (Name::Failed(trouble.for_game(path), Instant::now()), None)
            }
        };
        let file = match &name {
            Name::Known(Known::File(file)) => Some(file.clone()),
            _ => None,
        };
        // Claimed before anyone can see the file, so that nobody asks for the same bytes.
        let first =
            file.as_ref().zip(stream).map(|(file, stream)| (file.claim(stream.range()), stream));
        let (earlier, forgotten) = {
            let mut names = self.names.lock();
            (names.set(path, name), std::mem::take(&mut names.forgotten))
        };
        if let (Some(file), Some(Name::Checking(check))) = (&file, earlier) {
            check.waiters.into_iter().for_each(|(need, completion)| file.want(need, completion));
        }
        if !forgotten.is_empty() {
            self.edition.lock().forget(&forgotten);
            // Left in the cache, they are only evicted later.
            let _ = self.cache.remove(forgotten);
        }
        if let Some((claim, stream)) = first {
            claim.pour(stream).await;
        }
    }

    async fn answer(self: &Arc<Self>, path: &GamePath) -> Result<Answer, Trouble> {
        let Some(url) = http::child(&self.base, path) else {
            let error = AssetError::Missing(format!("{path} would lead out of the game's folder"));
            return Ok((Known::Absent(error, None), None));
        };
        // Another player may have stored it since this one started.
        let kept = self.cache.versions_of(self.base.as_str(), path.as_str())?;
        if let Some(item) = self.trusted(&kept) {
            return Ok((self.known(path, item), None));
        }
        let pending = self.cache.versions_of(&pending_base(self.base.as_str()), path.as_str())?;
        let trouble = match Box::pin(self.ask(path, &url, &kept, &pending)).await {
            Ok(answer) => return Ok(answer),
            Err(trouble) => trouble,
        };
        let Some(item) = self.stand_in(&kept) else {
            let is_stored =
                kept.iter().chain(&pending).any(|item| item.label.kind == ItemKind::File);
            let is_withheld = is_stored && trouble.is_outage();
            return Err(if is_withheld { Trouble::OtherVersion(url.into()) } else { trouble });
        };
        match trouble.is_outage() {
            true => tracing::info!("{url} cannot be checked, so the stored copy is used"),
            false => tracing::warn!("the stored copy of {path} is used: {trouble}"),
        }
        Ok((self.known(path, item), None))
    }

    async fn ask(
        self: &Arc<Self>,
        path: &GamePath,
        url: &Url,
        kept: &[Item],
        pending: &[Item],
    ) -> Result<Answer, Trouble> {
        if self.edition.lock().has_stood_in && self.link.may_connect() {
            self.rejoin(url).await?;
        }
        let latest = pending.last().or(kept.last());
        let effort = if kept.is_empty() { Effort::Full } else { Effort::Brief };
        let file = latest.filter(|item| item.label.kind == ItemKind::File);
        // Only the start, since the game may want no more than the end of a huge file.
        let request = http::request_start(url, BLOCK);
        let version = file.map(|item| &item.label.version);
        let (response, is_unchanged) = self.link.revalidate(url, request, version, effort).await?;
        let freshness = Freshness { until: http::fresh_until(&response), module: self.module };
        let is_recent = http::was_written_within(&response, self.started.elapsed());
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
        let explained = reason.map(|reason| Known::Absent(reason, Some(item.id)));
        let known = explained.unwrap_or_else(|| self.known(path, &item));
        if item.label.kind == ItemKind::File {
            self.witnesses.lock().add(path, &item.label.version);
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
    ) -> Result<Finding, Trouble> {
        let (status, is_stored) = (response.status(), self.has_file(kept));
        // What the server has said before needs no witness.
        let vet = |kind| async move {
            let is_old_news = latest.is_some_and(|item| item.label.kind == kind);
            if is_old_news { Ok(()) } else { self.vet(path, url, status, is_stored).await }
        };
        if is_redirect_to_folder(url, &response) {
            drop(response);
            return vet(ItemKind::Directory)
                .await
                .map(|()| Finding::no_file(ItemKind::Directory, None));
        }
        let mut stream = match Stream::begin(&self.link, url, response, self.limit()).await {
            Ok(stream) => stream,
            Err(trouble) => {
                let kind = match (&trouble, trouble.for_game(path)) {
                    (Trouble::Status { .. }, AssetError::Missing(_)) => ItemKind::Missing,
                    (Trouble::Status { .. }, AssetError::Refused(_)) => ItemKind::Refused,
                    _ => return Err(trouble),
                };
                vet(kind).await?;
                self.log_failure(path, &trouble);
                return Ok(Finding::no_file(kind, Some(trouble.for_game(path))));
            }
        };
        let module = self.served_module.as_ref().map(|module| &module.version);
        let file = kept.last().filter(|item| item.label.kind == ItemKind::File);
        let earlier = file.map(|item| &item.label.version).or(module);
        let had_validator = earlier.is_some_and(Version::has_validator);
        let is_page = stream.is_page().await?;
        let is_small = stream.version.size.is_none_or(|size| size <= BLOCK);
        let may_be_notice = is_small && had_validator && !stream.version.has_validator();
        if !is_page && !may_be_notice {
            return Ok(Finding::file(stream));
        }
        // It holds one of the places for requests.
        drop(stream);
        if is_page && is_fallback_page(&self.link, &self.base, path).await? {
            vet(ItemKind::Missing).await?;
            let why = format_args!(
                "{url} is the HTML page that the server sends for any unknown name; check the \
                 name, and that the file was uploaded"
            );
            self.log_failure(path, &why);
            return Ok(Finding::no_file(ItemKind::Missing, None));
        }
        if is_page && is_stored && !promises_html(path.as_str()) && !self.is_stored_page(kept) {
            return Err(Trouble::Page(url.to_string()));
        }
        self.vet(path, url, status, is_stored && !is_page).await?;
        let response = self.link.send(http::request_start(url, BLOCK), Effort::Full).await?;
        Ok(Finding::file(Stream::begin(&self.link, url, response, self.limit()).await?))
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

    pub(super) fn limit(&self) -> Limit {
        Limit(self.unsized_limit, Some("--max-unsized-asset"))
    }
}

fn no_file(path: &GamePath, kind: ItemKind, item: Option<ItemId>) -> Known {
    let error = match kind {
        ItemKind::Directory => return Known::Directory(item),
        ItemKind::Refused => AssetError::Refused(format!("{path}: the server refuses it")),
        _ => AssetError::Missing(format!("{path}: the server does not have it")),
    };
    Known::Absent(error, item)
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
