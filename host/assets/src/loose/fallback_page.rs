//! Hosts for single-page sites answer any unknown path with their index page, and 200.

use std::sync::Arc;

use brinebox_core::GamePath;
use brinebox_fetch::download::{
    self, DownloadError, Downloader, FileStream, RetryPolicy, SizeLimit,
};
use brinebox_fetch::{Bytes, ErrorKind, Url};

use super::probe::promises_html;

const COMPARED_BYTES: usize = 64 * 1024;

/// For a name that was answered with HTML. A name beside it that cannot exist shows what the server
/// does with unknown ones.
pub async fn is_fallback_page(
    downloader: &Arc<Downloader>,
    base: &Url,
    path: &GamePath,
) -> Result<bool, DownloadError> {
    if path.as_str() == "index.html" {
        return Ok(false);
    }
    let extension = path.name().rfind('.').map_or("", |dot| &path.name()[dot..]);
    let unknown = path.resolve(&format!("../brinebox-no-such-file{extension}")).ok();
    let urls = unknown
        .and_then(|unknown| download::child(base, &unknown))
        .zip(download::child(base, path));
    let Some((unknown, url)) = urls else { return Ok(true) };
    let Some(fallback) = page(downloader, &unknown).await? else { return Ok(false) };
    // The page may differ each time, so only a name that promises HTML gets the benefit of doubt.
    Ok(!promises_html(path.name()) || page(downloader, &url).await? == Some(fallback))
}

/// The start of the HTML page at `url`, if there is one.
async fn page(downloader: &Arc<Downloader>, url: &Url) -> Result<Option<Bytes>, DownloadError> {
    let response = match downloader.send(download::request_whole(url), RetryPolicy::Full).await {
        Ok(response) if response.status().is_success() => response,
        Err(error) if error.kind() != Some(ErrorKind::Refused) => return Err(error),
        _ => return Ok(None),
    };
    let mut stream =
        FileStream::begin(downloader, url, response, SizeLimit(u32::MAX.into(), None)).await?;
    if !stream.is_page().await? {
        return Ok(None);
    }
    let mut start = stream.peek(COMPARED_BYTES).await?;
    start.truncate(COMPARED_BYTES);
    Ok(Some(start))
}
