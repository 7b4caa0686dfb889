use std::cell::RefCell;
use std::collections::BTreeMap;
use std::path::Path;

use brinebox_tests::{Player, write};
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use super::Subject;
use crate::web::StaticHost;
use crate::web::browser::{Browser, Tab};

pub struct Page<'a> {
    player: Player,
    host: StaticHost,
    browser: &'a Browser,
    tab: RefCell<Option<Tab<'a>>>,
}

/// One commit of the browser's format 1, in its first generation. Every number is under 128, and so
/// is one byte.
fn record_of_format_1(rows: &[Vec<u8>]) -> Vec<u8> {
    let body = [vec![1, rows.len() as u8], rows.concat()].concat();
    [&(body.len() as u32).to_le_bytes(), &Sha256::digest(&body)[..8], &body].concat()
}

impl<'a> Page<'a> {
    pub fn start(browser: &'a Browser) -> Self {
        let player = Player::new();
        Self { host: StaticHost::start(&player), player, browser, tab: RefCell::default() }
    }

    fn with_tab<T>(&self, action: impl FnOnce(&Tab) -> T) -> T {
        action(self.tab.borrow_mut().get_or_insert_with(|| {
            let tab = self.browser.open(&self.host.url("game/"));
            tab.output();
            tab
        }))
    }

    /// Runs the body of an async function in which `folder` is that of the game's saves, once no
    /// worker has the game.
    fn in_folder(&self, body: &str) -> Value {
        let script = format!(
            "(async () => {{
                let games = await navigator.storage.getDirectory();
                for (const name of ['brinebox', 'games']) games = await games.getDirectoryHandle(name);
                const {{ value: game }} = await games.values().next();
                const folder = await game.getDirectoryHandle('saves');
                return navigator.locks.request(`brinebox/games/${{game.name}}`, async () => {{
                    for (;;) try {{ {body} }} catch (error) {{
                        if (error.name !== 'NoModificationAllowedError') throw error;
                    }}
                }});
            }})()"
        );
        self.with_tab(|tab| tab.evaluate(&script))
    }
}

impl Subject for Page<'_> {
    fn player(&self) -> &Player {
        &self.player
    }

    fn run(&self, words: &str) -> String {
        self.with_tab(|tab| tab.run(words)).lines().collect::<Vec<_>>().join(" ")
    }

    fn close_after(&self, words: &str, sign: &str) {
        self.with_tab(|tab| {
            tab.begin(words);
            tab.prints(sign);
            tab.command("close", json!([]));
        });
        self.tab.take();
    }

    fn said(&self) -> String {
        let lines = "(heard.output ?? []).filter((line) => line.stream === 'player').map((line) => line.text).join('\\n')";
        self.with_tab(|tab| tab.evaluate(lines)).as_str().unwrap().into()
    }

    fn stored(&self) -> BTreeMap<String, Vec<u8>> {
        let files = self.in_folder(
            "const files = {};
            for await (const file of folder.values())
                files[file.name] = [...(await (await file.getFile()).bytes())];
            return files;",
        );
        serde_json::from_value(files).unwrap()
    }

    fn store(&self, name: &str, bytes: Option<&[u8]>) {
        self.in_folder(&match bytes {
            None => format!("return await folder.removeEntry({name:?});"),
            Some(bytes) => format!(
                "const file = await (await folder.getFileHandle({name:?}, {{ create: true }})).createWritable();
                await file.write(new Uint8Array({bytes:?}));
                return await file.close();"
            ),
        });
    }

    fn export_to(&self, version: &str, archive: &Path) {
        let export = format!(
            "player.exportSaves({version:?}).then(async ({{ archive }}) => [...(await archive.bytes())])"
        );
        let bytes = self.with_tab(|tab| tab.evaluate(&export));
        write(archive, serde_json::from_value::<Vec<u8>>(bytes).unwrap());
    }

    fn repair(&self) {
        self.with_tab(|tab| {
            tab.says("Some of your saves are damaged");
            tab.click("text='Repair'");
            tab.says("The saves are repaired");
            tab.says("The game has ended");
        });
    }

    fn store_in_format_1(&self, saves: &[(&str, u8, Option<&str>)]) -> String {
        self.stored().keys().for_each(|name| self.store(name, None));
        let mut log = record_of_format_1(&[]);
        for (number, &(path, version, text)) in (0u8..).zip(saves) {
            text.inspect(|text| self.store(&number.to_string(), Some(text.as_bytes())));
            let blob = text.map_or(vec![0], |_| vec![1, number]);
            let row =
                [&[0, path.len() as u8], path.as_bytes(), &[version], &blob, &[5, 5]].concat();
            log.extend(record_of_format_1(&[row]));
        }
        self.store("names.b", Some(&log));
        "names.b".into()
    }
}
