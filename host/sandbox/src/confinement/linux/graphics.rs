//! The system's files and devices that a graphics driver needs.

use std::path::PathBuf;
use std::{env, fs};

use super::player::LIBRARIES;

#[rustfmt::skip]
const SETTINGS: &[&str] = &[
    "/etc/glvnd", "/etc/egl", "/etc/drirc", "/etc/nvidia", "/etc/vulkan", "/run/opengl-driver",
    // Which cards and processors there are.
    "/sys/bus/pci", "/sys/class/drm", "/sys/dev/char", "/sys/devices", "/sys/module/nvidia",
    "/proc/cpuinfo", "/proc/driver/nvidia", "/proc/meminfo", "/proc/modules", "/proc/self/exe",
];
/// Each names files or folders, perhaps as a list.
const PATH_VARIABLES: &[&str] = &[
    "LD_LIBRARY_PATH",
    "LIBGL_DRIVERS_PATH",
    "__EGL_VENDOR_LIBRARY_DIRS",
    "__EGL_VENDOR_LIBRARY_FILENAMES",
];
/// ANGLE's, beside the executable.
const BUNDLED: &[&str] = &["libEGL.so", "libGLESv2.so", "libvulkan.so.1"];
pub const DEVICE_FOLDER: &str = "/dev/dri";

pub fn readable() -> impl Iterator<Item = PathBuf> {
    let lists = PATH_VARIABLES.iter().filter_map(env::var_os);
    let named = lists.flat_map(|list| env::split_paths(&list).collect::<Vec<_>>());
    let bundled =
        BUNDLED.iter().filter_map(|name| Some(env::current_exe().ok()?.with_file_name(name)));
    LIBRARIES.iter().chain(SETTINGS).map(PathBuf::from).chain(named).chain(bundled)
}

/// Those that draw, and not those that drive a screen.
pub fn graphics_devices() -> Vec<PathBuf> {
    let nodes = fs::read_dir(DEVICE_FOLDER).into_iter().flatten().flatten();
    let render_nodes = nodes.filter(|it| it.file_name().to_string_lossy().starts_with("renderD"));
    // A confined player cannot list `/dev`.
    let nvidia = ["ctl", "0", "1", "2", "3"].map(|end| PathBuf::from(format!("/dev/nvidia{end}")));
    render_nodes.map(|it| it.path()).chain(nvidia.into_iter().filter(|it| it.exists())).collect()
}
