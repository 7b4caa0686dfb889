//! Tells the game's server from a captive portal or a login page, by asking for what it is known to
//! have.

use std::collections::VecDeque;
use std::sync::Arc;

use brinebox_core::GamePath;
use brinebox_core::assets::offline::SNIFFED_BYTES;
use brinebox_fetch::{StatusCode, Url};
use brinebox_store::cache::{BLOCK, Version};

use super::Site;
use crate::http::{self, Effort, Limit, Link, Stream, Trouble};
use crate::start::uncached;

const MOST_WITNESSES: usize = 6;
const MOST_RESERVES: usize = 32;

/// Where a module came from.
pub struct ServedModule {
    pub link: Arc<Link>,
    pub url: Url,
    pub version: Version,
}

/// What a server says now of a file that it once sent.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Testimony {
    /// As far as its validators can tell.
    Same,
    /// The answer cannot be that file, in any version.
    Denied,
    Changed,
}

/// Files that the server has had, the latest first.
#[derive(Default)]
pub struct Witnesses(VecDeque<(GamePath, Version)>);

impl Witnesses {
    pub fn add(&mut self, path: &GamePath, version: &Version) {
        self.0.retain(|(other, _)| other != path);
        self.0.truncate(MOST_WITNESSES - 1);
        self.0.push_front((path.clone(), version.clone()));
    }
}

/// Files from all over the stored version, for when an update has removed the latest witnesses.
pub fn reserves(mut files: Vec<(GamePath, Version)>) -> Vec<(GamePath, Version)> {
    files.retain(|(path, _)| !promises_html(path.as_str()));
    let step = files.len().div_ceil(MOST_RESERVES).max(1);
    files.into_iter().step_by(step).rev().collect()
}

impl ServedModule {
    pub async fn testify(&self) -> Result<Testimony, Trouble> {
        testify(&self.link, &self.url, &self.version, b"\0asm").await
    }
}

/// `magic` is how the file starts.
pub async fn testify(
    link: &Arc<Link>,
    url: &Url,
    version: &Version,
    magic: &[u8],
) -> Result<Testimony, Trouble> {
    let request = uncached(http::request_start(url, BLOCK));
    let (response, is_same) = link.revalidate(url, request, Some(version), Effort::Brief).await?;
    let is_volatile = http::is_volatile(&response);
    if is_same {
        return Ok(Testimony::Same);
    }
    let mut stream = match Stream::begin(link, url, response, Limit(u64::MAX, None)).await {
        Err(Trouble::Status { .. }) => return Ok(Testimony::Denied),
        stream => stream?,
    };
    stream.retries.effort = Effort::Brief;
    let is_alike = stream.version.has_validator() == version.has_validator()
        && stream.peek(SNIFFED_BYTES).await?.starts_with(magic)
        && (!magic.is_empty() || promises_html(url.path()) || !stream.is_page().await?);
    Ok(match is_alike {
        false => Testimony::Denied,
        true if is_volatile || !version.has_validator() => Testimony::Same,
        true => Testimony::Changed,
    })
}

pub fn promises_html(name: &str) -> bool {
    let ending = name.rsplit_once('.').unwrap_or_default().1;
    ["html", "htm"].iter().any(|html| ending.eq_ignore_ascii_case(html))
}

impl Site {
    /// Fails unless a doubtful answer about `path` comes from the game's server. It takes more to be
    /// believed against a file that `is_stored`.
    pub(super) async fn vet(
        &self,
        path: &GamePath,
        url: &Url,
        status: StatusCode,
        is_stored: bool,
    ) -> Result<(), Trouble> {
        let mut others = self.witnesses.lock().0.clone();
        others.retain(|(other, _)| other != path && !promises_html(other.as_str()));
        let is_gone = matches!(status, StatusCode::NOT_FOUND | StatusCode::GONE);
        let is_believed = match &self.served_module {
            Some(module) if module.testify().await? == Testimony::Denied => false,
            // A login may guard the assets and not the module.
            Some(_) if !is_stored || (others.is_empty() && is_gone) => true,
            None if !is_stored && others.is_empty() => true,
            _ => self.has_any(others).await? || self.has_any_reserve().await?,
        };
        match is_believed {
            true => Ok(()),
            false => Err(Trouble::Impostor { url: url.to_string(), status }),
        }
    }

    /// One that is denied is not asked about again in this run.
    async fn has_any_reserve(&self) -> Result<bool, Trouble> {
        let mut reserves = self.reserves.lock().await;
        while let Some((path, version)) = reserves.last() {
            if self.has_any([(path.clone(), version.clone())].into()).await? {
                self.witnesses.lock().add(path, version);
                return Ok(true);
            }
            reserves.pop();
        }
        Ok(false)
    }

    async fn has_any(&self, files: VecDeque<(GamePath, Version)>) -> Result<bool, Trouble> {
        for (path, version) in files {
            let Some(url) = http::child(&self.base, &path) else { continue };
            if testify(&self.link, &url, &version, b"").await? != Testimony::Denied {
                return Ok(true);
            }
        }
        Ok(false)
    }
}
