//! The player's files, as they lie beside a game's manifest.

use std::borrow::Cow;
use std::sync::LazyLock;

use brinebox_core::assets::packed::{ContentHash, Manifest};
use brinebox_pack::Presentation;
use html_escape::encode_double_quoted_attribute;

use crate::presentation;

pub const INDEX: &str = "index.html";
pub const PLAYERS: &str = "brinebox-player";
pub const ENTRY: &str = "brinebox.js";
pub const SERVICE_WORKER: &str = "brinebox-service-worker.js";

const EMBEDDED: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/files.rs"));
pub const ELEMENT: &str = "page/element.js";
const WORKER: &str = "worker/main.js";
/// Core's module, taken apart into streams and compressed with zlib.
pub const CORE: &str = "core.bin";

/// Named for its contents, so that no cache can mix two versions.
pub static FOLDER: LazyLock<String> = LazyLock::new(|| {
    let hashes: Vec<_> = versioned().map(|(_, bytes)| *ContentHash::of(bytes).as_bytes()).collect();
    format!("{PLAYERS}/{:.12}", ContentHash::of(hashes.as_flattened()))
});

/// All but the page. Each comes after those that it needs.
pub static FILES: LazyLock<Vec<(String, Cow<[u8]>)>> = LazyLock::new(|| {
    let folder = &*FOLDER;
    let names: Vec<_> = versioned().map(|(name, _)| name).collect();
    let listing = serde_json::json!({ "folder": folder, "files": names }).to_string();
    let service_worker = script("service/worker.js").replace("{{player}}", &listing);
    let entry = format!("export * from \"./{folder}/{ELEMENT}\";\n");
    let fixed = [(ENTRY, entry), (SERVICE_WORKER, service_worker)];
    let files = versioned().map(|(name, bytes)| (format!("{folder}/{name}"), bytes.into()));
    files.chain(fixed.map(|(name, text)| (name.into(), text.into_bytes().into()))).collect()
});

fn versioned() -> impl Iterator<Item = (&'static str, &'static [u8])> + Clone {
    let is_apart =
        |name: &str| ["inline/", "serve/", "service/"].iter().any(|it| name.starts_with(it));
    EMBEDDED.iter().copied().filter(move |(name, _)| !is_apart(name))
}

pub fn script(name: &str) -> Cow<'static, str> {
    let found = EMBEDDED.iter().find(|(embedded, _)| *embedded == name);
    String::from_utf8_lossy(found.expect("the build embeds it").1)
}

/// The stock page, for the game in the folder `game`. It also runs `more_scripts`.
pub fn page(
    presentation: Option<&Presentation>,
    manifest: Option<&Manifest>,
    game: &str,
    attributes: &str,
    more_scripts: &[String],
) -> String {
    let folder = &*FOLDER;
    let core =
        format!(r#"    <link rel="preload" href="{folder}/{CORE}" as="fetch" crossorigin />"#);
    let element = format!("{folder}/{ELEMENT}");
    let scripts = std::iter::once(&element).chain(more_scripts);
    let scripts = scripts.map(|url| format!(r#"    <script type="module" src="{url}"></script>"#));
    let tags =
        presentation.into_iter().flat_map(presentation::tags).map(|tag| format!("    {tag}"));
    let value = |name| match name {
        "scripts" => {
            [core.clone()].into_iter().chain(scripts.clone()).collect::<Vec<_>>().join("\n")
        }
        "head start" => head_start(manifest, game),
        "presentation" => tags.clone().collect::<Vec<_>>().join("\n"),
        "title" => html_escape::encode_text(presentation::title(presentation)).into(),
        "game" => game.into(),
        "attributes" => attributes.into(),
        _ => unreachable!("the page has no other blank"),
    };
    // In one pass, since a game's words may look like a blank.
    let fill = |part: &'static str| match part.split_once("}}") {
        Some((name, rest)) => value(name) + rest,
        None => part.into(),
    };
    include_str!("index.html").split("{{").map(fill).collect()
}

/// With this, the player, the manifest and the start of the game all come in one round trip.
fn head_start(manifest: Option<&Manifest>, game: &str) -> String {
    let id = manifest.and_then(|it| it.id.as_ref()).map(ToString::to_string).unwrap_or_default();
    let files = manifest.map(Manifest::first_requests).unwrap_or_default();
    let files: Vec<_> = files.iter().map(|path| format!("{game}{path}")).collect();
    let data = [
        ("worker", format!("{}/{WORKER}", *FOLDER)),
        ("manifest", format!("{game}{}", Manifest::FILE_NAME)),
        ("game", id),
        ("files", files.join(" ")),
    ];
    let data = data.map(|(name, value)| {
        format!(r#"data-{name}="{}""#, encode_double_quoted_attribute(&value))
    });
    format!("    <script {}>\n{}    </script>", data.join(" "), script("inline/head-start.js"))
}
