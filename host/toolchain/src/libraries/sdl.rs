//! SDL2 and SDL3, from their unmodified sources and our backend.

use std::ffi::OsString;
use std::path::PathBuf;

use super::{Port, Recipe};
use crate::clang::{self, joined};
use crate::embedded;
use crate::error::Result;
use crate::files;
use crate::rust_target::Target;
use crate::toolchain::Toolchain;
use crate::zig::Zig;

pub struct Sdl {
    /// That of its port, and as in `-lSDL3` and `<SDL3/SDL.h>`.
    pub name: &'static str,
    /// Folders of `src` to compile, beyond those that both versions have.
    folders: &'static str,
    flags: &'static [&'static str],
}

static VERSIONS: [Sdl; 2] = [
    Sdl {
        name: "SDL2",
        folders: "file",
        // With no dlopen, this turns off the table through which SDL can be swapped at run time.
        flags: &["-DDYNAPI_NEEDS_DLOPEN"],
    },
    Sdl {
        name: "SDL3",
        folders: "camera camera/dummy core dialog dialog/dummy filesystem filesystem/posix gpu io \
                  io/generic main main/generic process process/dummy storage storage/generic time \
                  time/unix tray tray/dummy",
        flags: &["-DSDL_PLATFORM_PRIVATE"],
    },
];

const COMMON_FOLDERS: &str = ". atomic audio cpuinfo events haptic haptic/dummy hidapi joystick \
    locale locale/dummy misc misc/dummy power render render/software sensor \
    sensor/dummy stdlib thread thread/pthread video video/yuv2rgb";

/// The backend includes or replaces these.
const TAKEN_OVER: &[&str] = &["SDL_quit.c", "SDL_systhread.c", "SDL_video.c"];

/// OpenGL is linked only into a game that asks for a context or a renderer itself. So SDL's own calls
/// for those are to other names, and the backend has the plain ones.
const OPENGL: &[&str] = &[
    "-DSDL_CreateRenderer=SDL_CreateRenderer_core",
    "-DSDL_CreateRendererWithProperties=SDL_CreateRendererWithProperties_core",
    "-DSDL_CreateWindowAndRenderer=SDL_CreateWindowAndRenderer_core",
    "-DSDL_GL_CreateContext=SDL_GL_CreateContext_core",
    "-DSDL_USE_BUILTIN_OPENGL_DEFINITIONS",
    "-DSDL_VIDEO_OPENGL_ES2=1",
    "-DSDL_VIDEO_RENDER_OGL_ES2=1",
];

impl Sdl {
    /// The version that has this library, which is one of `SDLn`, `SDLnmain` and `SDLn_test`.
    pub fn owning(library: &str) -> Option<&'static Self> {
        let owns =
            |sdl: &&Self| matches!(library.strip_prefix(sdl.name), Some("" | "main" | "_test"));
        VERSIONS.iter().find(owns)
    }

    pub fn library(&self, toolchain: &Toolchain, zig: &Zig) -> Result<PathBuf> {
        let source = self.root(toolchain)?.join("src");
        let mut sources = Vec::new();
        for folder in COMMON_FOLDERS.split_whitespace().chain(self.folders.split_whitespace()) {
            sources.extend(files::with_extension(&source.join(folder), &["c"])?);
        }
        sources.retain(|source| !TAKEN_OVER.iter().any(|name| source.ends_with(name)));
        let (name, flags) = (format!("lib{}", self.name), self.flags(toolchain, zig)?);
        Recipe { name: &name, is_slow: true, flags, sources }.archive(toolchain, zig)
    }

    /// It is apart from the library, so that a new Brinebox need not build all of SDL again.
    pub fn backend(&self, toolchain: &Toolchain, zig: &Zig) -> Result<PathBuf> {
        let mut flags = self.flags(toolchain, zig)?;
        flags.push("-std=gnu23".into());
        flags.push(joined("-I", &embedded::HEADERS.unpacked(toolchain)?));
        let encoder = Port::required("brinebox_gl").installed(toolchain)?;
        flags.push(joined("-I", &encoder.join("include")));
        let sources = files::with_extension(&embedded::SDL_BACKEND.unpacked(toolchain)?, &["c"])?;
        let name = format!("lib{}-backend", self.name);
        Recipe { name: &name, is_slow: false, flags, sources }.archive(toolchain, zig)
    }

    /// What SDL's own test programs use.
    pub fn test_library(&self, toolchain: &Toolchain, zig: &Zig) -> Result<PathBuf> {
        let sources = files::with_extension(&self.root(toolchain)?.join("src/test"), &["c"])?;
        let (name, flags) = (format!("lib{}_test", self.name), self.flags(toolchain, zig)?);
        Recipe { name: &name, is_slow: false, flags, sources }.archive(toolchain, zig)
    }

    fn root(&self, toolchain: &Toolchain) -> Result<PathBuf> {
        Port::required(self.name).root(toolchain)
    }

    fn flags(&self, toolchain: &Toolchain, zig: &Zig) -> Result<Vec<OsString>> {
        let root = self.root(toolchain)?;
        let headers = Port::required(self.name).installed(toolchain)?.join("include");
        let configuration = embedded::SDL_CONFIGURATION.unpacked(toolchain)?;
        let mut flags = clang::flags(toolchain, zig, Target::SingleThreaded)?;
        flags.extend(["-O2", "-fno-strict-aliasing"].iter().chain(self.flags).map(Into::into));
        flags.extend(OPENGL.iter().map(Into::into));
        flags.extend(["-include".into(), configuration.join("libc_features.h").into()]);
        let own = [headers.join(self.name), headers, configuration];
        let internal = [root.join("include/build_config"), root.join("src")];
        flags.extend(own.iter().chain(&internal).map(|folder| joined("-I", folder)));
        Ok(flags)
    }
}
