//! The rules for saves and for OpenGL, which both players must keep. Each test runs once on each.

mod browser;
mod damage;
pub mod desktop;
mod endings;
mod format_1;
mod gl;
mod identity;
mod names;

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;
use std::process::Command;

use brinebox_tests::{Player, finish, script, write};

/// A person who plays the packed game `site/game` from a server.
trait Subject {
    fn player(&self) -> &Player;

    /// Runs the game to its end, and gives the lines that it printed, joined by spaces.
    fn run(&self, words: &str) -> String;

    /// Starts the game, and once it has printed `sign`, closes its window or tab.
    fn close_after(&self, words: &str, sign: &str);

    /// What the player itself said during the last run.
    fn said(&self) -> String;

    /// The files that hold the game's saves, by their paths in its folder.
    fn stored(&self) -> BTreeMap<String, Vec<u8>>;

    /// Replaces or deletes one of those.
    fn store(&self, name: &str, bytes: Option<&[u8]>);

    fn export_to(&self, version: &str, archive: &Path);

    fn repair(&self);

    /// Puts in place of the stored files those that format 1 has for these saves. Each is a path,
    /// a version's number, and its text or else a directory. It gives the name of their record.
    fn store_in_format_1(&self, saves: &[(&str, u8, Option<&str>)]) -> String;

    fn publish_as(&self, module: &Path, settings: &str, assets: &[(&str, &str)]) {
        let _ = fs::remove_dir_all(self.player().path("source"));
        let folder = self.player().folder("source", module);
        write(folder.join("brinebox.toml"), format!("{settings}\nargs = ['exit', '0']"));
        assets.iter().for_each(|(name, text)| write(folder.join(name), text));
        self.player().brinebox(&["pack", "source", "-o", "site/game"]).ok();
    }

    fn publish(&self, assets: &[(&str, &str)]) {
        self.publish_as(&script::module(), "id = 'game'", assets);
    }

    /// The name of the stored file that holds exactly this.
    fn file_holding(&self, text: &str) -> String {
        self.stored().into_iter().find(|(_, bytes)| bytes == text.as_bytes()).unwrap().0
    }

    /// Each file of an export as `NAME=TEXT`, in order.
    fn export(&self, version: &str) -> Vec<String> {
        let archive = self.player().path("export.tar");
        self.export_to(version, &archive);
        let tar = |words: &[&str]| {
            finish(Command::new("tar").arg("-f").arg(&archive).args(words)).ok().stdout
        };
        tar(&["-t"]).lines().map(|name| format!("{name}={}", tar(&["-xO", name]))).collect()
    }
}

/// Makes two tests of each function that takes a [`Subject`].
macro_rules! on_both_players {
    ($($(#[$attribute:meta])* $test:ident,)*) => {
        mod on_the_desktop {
            $(#[test]
            $(#[$attribute])*
            fn $test() {
                super::$test(&$crate::contract::desktop::Desktop::start());
            })*
        }

        mod in_a_browser {
            $(#[test]
            $(#[$attribute])*
            fn $test() {
                let browser = $crate::web::browser::Browser::start();
                super::$test(&$crate::contract::browser::Page::start(&browser));
            })*
        }
    };
}
use on_both_players;
