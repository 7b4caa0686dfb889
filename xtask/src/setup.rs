//! Installs whatever is missing, and nothing else.

use std::process::Command;

use anyhow::{Context, Result};

use crate::shell::{output, run};
use crate::{guest_toolchain, javascript};

const BUILD_PACKAGES: &[&str] = &["pkg-config", "libasound2-dev", "libudev-dev", "python3-pip"];

const TEST_PACKAGES: &[&str] = &[
    "autoconf",
    "automake",
    "chromium",
    "cmake",
    "firefox-esr",
    "fonts-dejavu-core",
    "curl",
    "desktop-file-utils",
    "freedoom",
    "gir1.2-webkit2-4.1",
    "gstreamer1.0-plugins-good",
    "imagemagick",
    "libsox-fmt-mp3",
    "libasound2-plugins",
    "libegl-mesa0",
    "libegl1",
    "libgl1-mesa-dri",
    "libgles2",
    "libltdl7",
    "liborc-0.4-0",
    "libsoxr0",
    "libspeexdsp1",
    "libtdb1",
    "libtheora-bin",
    "libwrap0",
    "libxcursor1",
    "libxi6",
    "libxkbcommon-x11-0",
    "make",
    "meson",
    "nginx-light",
    "ninja-build",
    "openbox",
    "openssl",
    "pipewire",
    "pulseaudio-utils",
    "python3",
    "python3-gi",
    "sox",
    "wireplumber",
    "wmctrl",
    "x11-xkb-utils",
    "x11-apps",
    "x11-utils",
    "x11-xserver-utils",
    "xclip",
    "xdotool",
    "xprintidle",
    "xvfb",
];

const OTHER_SYSTEMS_PACKAGES: &[&str] = &[
    "cpio",
    "gcc-mingw-w64-x86-64",
    "grim",
    "icoutils",
    "qemu-system-x86",
    "wine",
    "wine64",
    "wl-clipboard",
];
const OTHER_SYSTEMS: [&str; 2] = ["x86_64-pc-windows-gnu", "aarch64-apple-darwin"];

pub fn for_building() -> Result<()> {
    debian_packages(BUILD_PACKAGES)?;
    guest_toolchain::rust_targets()
}

pub fn for_tests() -> Result<()> {
    debian_packages(TEST_PACKAGES)?;
    javascript::install_tools()?;
    for_building()
}

/// For the slow tests of Windows, macOS, Wayland and gamepads.
pub fn for_other_systems() -> Result<()> {
    debian_packages(OTHER_SYSTEMS_PACKAGES)?;
    run(Command::new("rustup").args(["--quiet", "target", "add"]).args(OTHER_SYSTEMS))
}

/// On other systems it does nothing: the tool that needs a package will name what it lacks.
pub fn debian_packages(packages: &[&str]) -> Result<()> {
    let query = ["--show", "--showformat=${db:Status-Status} ${Package}\n"];
    let Ok(known) = output(Command::new("dpkg-query").args(query)) else { return Ok(()) };
    let is_missing =
        |package: &&&str| !known.lines().any(|line| line == format!("installed {package}"));
    let missing: Vec<&str> = packages.iter().filter(is_missing).copied().collect();
    if missing.is_empty() {
        return Ok(());
    }
    eprintln!("installing {}", missing.join(", "));
    let as_root = if output(Command::new("id").arg("-u"))?.trim() == "0" { "env" } else { "sudo" };
    let apt = |arguments: &[&str]| {
        let prefix = ["DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq", "--yes"];
        run(Command::new(as_root).args(prefix).args(arguments))
    };
    apt(&["update"])
        .and_then(|()| apt(&[&["install", "--no-install-recommends"], &missing[..]].concat()))
        .with_context(|| format!("install these packages and try again: {}", missing.join(" ")))
}
