//! A project's own shared libraries: those that it links, and those that it opens.

use super::{with_files, words};

#[test]
fn a_shared_library_is_linked_by_name_with_what_it_needs() {
    let sum = "#include <zlib.h>\nlong sum(void) { return crc32(0, (void *)\"123456789\", 9); }";
    let main = "#include <stdio.h>\nlong sum(void);\nint main(void) { printf(\"%lx\", sum()); }";
    let player = with_files(&[("sum.c", sum), ("main.c", main)]);
    for flags in ["-fPIC", "-flto"] {
        let line = format!("cc -shared {flags} sum.c -lz -Wl,-soname,libsum.so -o libsum.so");
        player.brinebox(&words(&line)).ok();
        for library in ["-L. -lsum", "libsum.so"] {
            player.brinebox(&words(&format!("cc main.c {library} -o game.wasm"))).ok();
            player.brinebox(&words("run game.wasm")).ok().prints("cbf43926");
        }
    }
}

const PLUGIN: &str = "__attribute__((visibility(\"default\"))) int calls, level = LEVEL;\nint bonus(void);\n\
                      int next(void) { return level++ + calls++ + bonus(); }";

const HOST: &str = r#"
#include <dlfcn.h>
#include <stdio.h>
int calls = 7;
int bonus(void) { return 100; }
static void step(void *library) { printf("%d ", ((int (*)(void))dlsym(library, "next"))()); }
int main(void) {
    void *near = dlopen("./mods/rules.so", RTLD_NOW), *far = dlopen("/extra/rules.so", RTLD_NOW);
    step(near), step(near), step(far);
    dlclose(near);
    step(dlopen("mods/rules.so", RTLD_NOW)), step(far);
    printf("%d %d ", *(int *)dlsym(far, "level"), calls);
    if (!dlsym(far, "absent")) printf("%s; ", dlerror());
    if (!dlopen("libcurl.so.4", RTLD_NOW)) printf("%s", dlerror());
}"#;

#[test]
fn libraries_that_a_game_opens_keep_their_names_apart_and_start_afresh_when_reopened() {
    let rules = "all:\n\tcc main.c -ldl -s -o host\n\tmkdir -p mods\n\
                 \tcc -shared -fPIC -DLEVEL=10 plugin.c -o mods/rules.so\n";
    let player = with_files(&[
        ("source/Makefile", rules),
        ("source/main.c", HOST),
        ("source/plugin.c", PLUGIN),
        ("data/extra/readme", ""),
    ]);
    player.brinebox(&words("cc -shared -DLEVEL=20 source/plugin.c -o data/extra/rules.so")).ok();
    player.brinebox(&words("build source -o game --data data")).ok();
    player
        .brinebox(&words("run game --headless"))
        .ok()
        .prints("110 112 120 110 122 22 7 absent: undefined symbol; libcurl.so.4: no such file");
}
