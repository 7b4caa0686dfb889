//! Finding out what is at a name: from the cache, or by asking the server.

use std::sync::Arc;
use std::time::Instant;

use brinebox_core::GamePath;
use brinebox_core::assets::{AssetError, is_private};
use brinebox_fetch::{Response, Url};
use brinebox_store::cache::{BLOCK, Freshness, Item, ItemKind, Label, Version};

use super::Site;
use super::fallback_page::is_fallback_page;
use super::file::RemoteFile;
use super::names::{Known, Name};
use crate::http::{self, Effort, Limit, Stream, Trouble};

/// With the start of a file's bytes, if they are on their way.
type Answer = (Known, Option<Stream>);

impl Site {
    /// The stored version that can be used with no request.
    pub(super) fn trusted<'a>(&self, stored: &'a [Item]) -> Option<&'a Item> {
        if self.link.is_down() {
            return self.stand_in(stored);
        }
        stored.last().filter(|item| {
            let Freshness { until, module } = item.label.freshness;
            module == self.module && until > 0 && http::seconds_now() < until
        })
    }

    /// The version to use while the server is down: the newest, unless its download was cut short
    /// and the one before it belongs with this module as well.
    fn stand_in<'a>(&self, stored: &'a [Item]) -> Option<&'a Item> {
        stored
            .iter()
            .max_by_key(|item| (item.label.freshness.module == self.module, item.is_whole()))
    }

    /// Takes a stored item as the answer for this run.
    pub(super) fn recall(self: &Arc<Self>, path: &GamePath, item: &Item) -> Known {
        if item.label.kind == ItemKind::File && item.label.freshness.module != self.module {
            tracing::warn!(
                "{path} was stored before this build of the game and cannot be checked now, so it \
                 may be out of date; run the game once with its server in reach"
            );
        }
        self.known(path, item)
    }

    fn known(self: &Arc<Self>, path: &GamePath, item: &Item) -> Known {
        let absent = |error| Known::Absent(error, Some(item.id));
        match item.label.kind {
            ItemKind::File => Known::File(RemoteFile::new(self.clone(), path.clone(), item)),
            ItemKind::Directory => Known::Directory(Some(item.id)),
            ItemKind::Refused => {
                absent(AssetError::Refused(format!("{path}: the server refuses it")))
            }
            _ => absent(AssetError::Missing(format!("{path}: the server does not have it"))),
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
        let stored = self.cache.versions_of(self.base.as_str(), path.as_str())?;
        let fallback = match self.trusted(&stored) {
            Some(item) => item,
            None => match self.ask(path, &url, stored.last()).await {
                Err(trouble) if trouble.is_outage() => {
                    let item = self.stand_in(&stored).ok_or(trouble)?;
                    tracing::info!("{url} cannot be checked, so the stored copy is used");
                    item
                }
                answer => return answer,
            },
        };
        Ok((self.recall(path, fallback), None))
    }

    async fn ask(
        self: &Arc<Self>,
        path: &GamePath,
        url: &Url,
        stored: Option<&Item>,
    ) -> Result<Answer, Trouble> {
        let effort = if stored.is_some() { Effort::Brief } else { Effort::Full };
        let stored = stored.filter(|item| item.label.kind == ItemKind::File);
        // Only the start, since the game may want no more than the end of a huge file.
        let request = http::request_start(url, BLOCK);
        let version = stored.map(|item| &item.label.version);
        let (mut response, is_unchanged) =
            self.link.revalidate(url, request.clone(), version, effort).await?;
        let freshness = Freshness { until: http::fresh_until(&response), module: self.module };
        if let Some(item) = stored.filter(|_| is_unchanged) {
            if item.label.freshness != freshness {
                // On a full disk, the copy is still good for this run.
                let _ = self.cache.confirm(item.id, freshness);
            }
            return Ok((self.known(path, item), None));
        }
        let label = |kind, version| Label {
            base: self.base.to_string(),
            name: path.as_str().into(),
            kind,
            version,
            freshness,
        };
        let remember =
            |kind| self.cache.add(label(kind, Version::default())).ok().map(|item| item.id);
        if is_redirect_to_folder(url, &response) {
            return Ok((Known::Directory(remember(ItemKind::Directory)), None));
        }
        if response.status().is_success() && http::is_html(&response) {
            drop(response);
            if is_fallback_page(&self.link, &self.base, path).await? {
                let why = format_args!(
                    "{url} is the HTML page that the server sends for any unknown name; check the \
                     name, and that the file was uploaded"
                );
                self.log_failure(path, &why);
                let error = AssetError::Missing(format!("{path}: the server does not have it"));
                return Ok((Known::Absent(error, remember(ItemKind::Missing)), None));
            }
            response = self.link.send(request, Effort::Full).await?;
        }
        let trouble = match Stream::begin(&self.link, url, response, self.limit()).await {
            Ok(stream) => {
                let item = self.cache.add(label(ItemKind::File, stream.version.clone()))?;
                return Ok((self.known(path, &item), Some(stream)));
            }
            Err(trouble) => trouble,
        };
        let error = trouble.for_game(path);
        let kind = match (&trouble, &error) {
            (Trouble::Status { .. }, AssetError::Missing(_)) => ItemKind::Missing,
            (Trouble::Status { .. }, AssetError::Refused(_)) => ItemKind::Refused,
            _ => return Err(trouble),
        };
        self.log_failure(path, &trouble);
        Ok((Known::Absent(error, remember(kind)), None))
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

/// Whatever the status: a server that lists no folders still redirects to them first.
fn is_redirect_to_folder(asked: &Url, response: &Response) -> bool {
    let last_name = |path: &str| {
        let name = path.rsplit('/').next().unwrap_or_default();
        percent_encoding::percent_decode_str(name).collect::<Vec<u8>>()
    };
    let folder = response.url().path().strip_suffix('/');
    folder.is_some_and(|folder| last_name(folder) == last_name(asked.path()))
}
