//! Tells the game's server from a captive portal or a login page, by asking for what it is known to
//! have.

use std::collections::VecDeque;
use std::sync::Arc;

use brinebox_core::GamePath;
use brinebox_core::assets::FileVersion;
use brinebox_core::assets::offline::SNIFFED_BYTES;
use brinebox_fetch::download::{
    self, DownloadError, Downloader, FileStream, RetryPolicy, SizeLimit,
};
use brinebox_fetch::{StatusCode, Url};
use brinebox_store::cache::BLOCK;

use super::RemoteFolder;
use crate::start::uncached;

const MOST_RECENT_FILES: usize = 6;
const MOST_SAMPLED_FILES: usize = 32;

/// Where a module came from.
pub struct ServedModule {
    pub downloader: Arc<Downloader>,
    pub url: Url,
    pub version: FileVersion,
}

/// What a server says now of a file that it once sent.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum ProbeResult {
    /// As far as its validators can tell.
    Same,
    /// The answer cannot be that file, in any version.
    Denied,
    Changed,
}

/// Files that the server has had, the latest first.
#[derive(Default)]
pub struct RecentFiles(VecDeque<(GamePath, FileVersion)>);

impl RecentFiles {
    pub fn add(&mut self, path: &GamePath, version: &FileVersion) {
        self.0.retain(|(other, _)| other != path);
        self.0.truncate(MOST_RECENT_FILES - 1);
        self.0.push_front((path.clone(), version.clone()));
    }
}

/// Files from all over the stored version, for when an update has removed the recent ones.
pub fn sampled_files(mut files: Vec<(GamePath, FileVersion)>) -> Vec<(GamePath, FileVersion)> {
    files.retain(|(path, _)| !promises_html(path.as_str()));
    let step = files.len().div_ceil(MOST_SAMPLED_FILES).max(1);
    files.into_iter().step_by(step).rev().collect()
}

impl ServedModule {
    pub async fn probe(&self) -> Result<ProbeResult, DownloadError> {
        probe(&self.downloader, &self.url, &self.version, b"\0asm").await
    }
}

/// `magic` is how the file starts.
pub async fn probe(
    downloader: &Arc<Downloader>,
    url: &Url,
    version: &FileVersion,
    magic: &[u8],
) -> Result<ProbeResult, DownloadError> {
    let request = uncached(download::request_start(url, BLOCK));
    let (response, is_same) =
        downloader.revalidate(url, request, Some(version), RetryPolicy::Brief).await?;
    let is_volatile = download::is_volatile(&response);
    if is_same {
        return Ok(ProbeResult::Same);
    }
    let mut stream =
        match FileStream::begin(downloader, url, response, SizeLimit(u64::MAX, None)).await {
            Err(DownloadError::Status { .. }) => return Ok(ProbeResult::Denied),
            stream => stream?,
        };
    stream.retries.policy = RetryPolicy::Brief;
    let is_alike = stream.version.has_validator() == version.has_validator()
        && stream.peek(SNIFFED_BYTES).await?.starts_with(magic)
        && (!magic.is_empty() || promises_html(url.path()) || !stream.is_page().await?);
    Ok(match is_alike {
        false => ProbeResult::Denied,
        true if is_volatile || !version.has_validator() => ProbeResult::Same,
        true => ProbeResult::Changed,
    })
}

pub fn promises_html(name: &str) -> bool {
    let ending = name.rsplit_once('.').unwrap_or_default().1;
    ["html", "htm"].iter().any(|html| ending.eq_ignore_ascii_case(html))
}

impl RemoteFolder {
    /// Fails unless a doubtful answer about `path` comes from the game's server. It takes more to be
    /// believed against a file that `is_stored`.
    pub(super) async fn verify_server(
        &self,
        path: &GamePath,
        url: &Url,
        status: StatusCode,
        is_stored: bool,
    ) -> Result<(), DownloadError> {
        let mut others = self.recent_files.lock().0.clone();
        others.retain(|(other, _)| other != path && !promises_html(other.as_str()));
        let is_gone = matches!(status, StatusCode::NOT_FOUND | StatusCode::GONE);
        let is_believed = match &self.served_module {
            Some(module) if module.probe().await? == ProbeResult::Denied => false,
            // A login may guard the assets and not the module.
            Some(_) if !is_stored || (others.is_empty() && is_gone) => true,
            None if !is_stored && others.is_empty() => true,
            _ => self.has_any(others).await? || self.has_any_sampled_file().await?,
        };
        match is_believed {
            true => Ok(()),
            false => Err(DownloadError::Impostor { url: url.to_string(), status }),
        }
    }

    /// One that is denied is not asked about again in this run.
    async fn has_any_sampled_file(&self) -> Result<bool, DownloadError> {
        let mut sampled_files = self.sampled_files.lock().await;
        while let Some((path, version)) = sampled_files.last() {
            if self.has_any([(path.clone(), version.clone())].into()).await? {
                self.recent_files.lock().add(path, version);
                return Ok(true);
            }
            sampled_files.pop();
        }
        Ok(false)
    }

    async fn has_any(
        &self,
        files: VecDeque<(GamePath, FileVersion)>,
    ) -> Result<bool, DownloadError> {
        for (path, version) in files {
            let Some(url) = download::child(&self.base, &path) else { continue };
            if probe(&self.downloader, &url, &version, b"").await? != ProbeResult::Denied {
                return Ok(true);
            }
        }
        Ok(false)
    }
}
